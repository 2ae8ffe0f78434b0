// expect: fail at 7, 8, 9: searches both halves, which makes too many calls
pub fn is_among(sorted: &[i32], wanted: i32) -> bool {
    match sorted.len() {
        0 => false,
        1 => sorted[0] == wanted,
        n => {
            let in_left = is_among(&sorted[..n / 2], wanted);
            let in_right = is_among(&sorted[n / 2..], wanted);
            in_left || in_right
        }
    }
}
