// expect: pass
pub fn sierpinski(level: u32) -> Vec<String> {
    (0..1 << level).map(|row| line(level, row)).collect()
}

fn line(level: u32, row: usize) -> String {
    if level == 0 {
        return "#".to_string();
    }
    let half = 1 << (level - 1);
    if row < half {
        line(level - 1, row) + &".".repeat(half)
    } else {
        line(level - 1, row - half).repeat(2)
    }
}
