//! The disks' colours, as numbers of the 256 that nearly every terminal has.

/// One for each disk that can stand upright in 80 columns. Larger disks use them again.
///
/// They stay apart with each of the three kinds of colour blindness, and show on black and on
/// white. The tests below hold them to that.
const DISKS: [u8; 11] = [160, 38, 208, 25, 171, 144, 93, 179, 60, 109, 95];

const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// Returns the colour of a disk.
pub(crate) fn disk(size: u32) -> u8 {
    DISKS[size.saturating_sub(1) as usize % DISKS.len()]
}

/// Returns the colour of the number on a disk: white on a dark disk, and black on a light one.
pub(crate) fn number_on(size: u32) -> u8 {
    let [red, green, blue] = rgb(disk(size)).map(u32::from);
    // The eye is most sensitive to green, and least to blue.
    let brightness = (3 * red + 6 * green + blue) / 10;
    if brightness < 120 { WHITE } else { BLACK }
}

/// Returns red, green and blue for one of colours 16 to 231, which form a 6 × 6 × 6 cube.
pub(crate) fn rgb(colour: u8) -> [u8; 3] {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let place = usize::from(colour - 16);
    [place / 36, place / 6 % 6, place % 6].map(|level| LEVELS[level])
}

#[cfg(test)]
mod tests {
    use super::*;

    type Matrix = [[f64; 3]; 3];

    /// Usual sight, then protanopia, deuteranopia and tritanopia as modelled by Machado, Oliveira
    /// and Fernandes (2009), at full severity.
    #[rustfmt::skip]
    const SIGHTS: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
        [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
    ];

    /// From linear sRGB to CIE XYZ, scaled so that white is (1, 1, 1).
    const TO_XYZ: Matrix =
        [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

    fn times(matrix: Matrix, [x, y, z]: [f64; 3]) -> [f64; 3] {
        matrix.map(|[a, b, c]| (a * x + b * y + c * z).clamp(0.0, 1.0))
    }

    fn linear(colour: u8) -> [f64; 3] {
        rgb(colour).map(|level| match f64::from(level) / 255.0 {
            0.0 => 0.0,
            level => ((level + 0.055) / 1.055).powf(2.4),
        })
    }

    fn cielab(colour: u8, sight: Matrix) -> [f64; 3] {
        let [x, y, z] = times(TO_XYZ, times(sight, linear(colour))).map(f64::cbrt);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    /// The contrast ratio of WCAG 2.
    fn contrast(one: u8, other: u8) -> f64 {
        let [a, b] = [one, other].map(|colour| times(TO_XYZ, linear(colour))[1] + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn any_two_disks_differ_with_each_kind_of_colour_blindness() {
        for sight in SIGHTS {
            for (index, &one) in DISKS.iter().enumerate() {
                for &other in &DISKS[..index] {
                    let pairs = cielab(one, sight).into_iter().zip(cielab(other, sight));
                    let distance = pairs.map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
                    assert!(distance > 19.0, "{one} and {other} are {distance} apart");
                }
            }
        }
    }

    #[test]
    fn disks_show_on_black_and_on_white_and_their_numbers_show_on_them() {
        for size in 1..=11 {
            assert!(contrast(disk(size), BLACK) >= 3.0, "disk {size} on black");
            assert!(contrast(disk(size), WHITE) >= 2.0, "disk {size} on white");
            assert!(contrast(disk(size), number_on(size)) >= 4.5, "number {size}");
        }
    }
}
