// expect: fail at 11: top and bottom lines alternate
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let small = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in &small {
        let dots = ".".repeat(line.len());
        lines.push(format!("{line}{dots}"));
        lines.push(format!("{line}{line}"));
    }
    lines
}
