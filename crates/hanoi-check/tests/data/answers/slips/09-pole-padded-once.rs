// expect: fail at 8, 20: the pole has no padding on its right
fn disk(size: usize, n: usize) -> String {
    let gap = " ".repeat(n - size);
    format!("{}{}{}", gap, "=".repeat(2 * size + 1), gap)
}

fn pole(n: usize) -> String {
    " ".repeat(n) + "|"
}

pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut out = String::new();
    let mut height = n;
    while height > 0 {
        height -= 1;
        for i in 0..3 {
            if height < towers[i].len() {
                out.push_str(&disk(towers[i][height], n));
            } else {
                out.push_str(&pole(n));
            }
            out.push(' ');
        }
        out.push('\n');
    }
    out.push_str(&"-".repeat(6 * n + 5));
    out
}
