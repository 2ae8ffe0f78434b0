// expect: fail at 8, 11, 12: builds both halves in one loop, so their lines alternate
pub fn sierpinski(level: u32) -> Vec<String> {
    let mut result = Vec::new();
    if level == 0 {
        result.push("#".to_string());
    } else {
        let prev = sierpinski(level - 1);
        for i in 0..prev.len() {
            let s = &prev[i];
            let gap = ".".repeat(s.len());
            result.push(format!("{s}{gap}"));
            result.push(format!("{s}{s}"));
        }
    }
    return result;
}
