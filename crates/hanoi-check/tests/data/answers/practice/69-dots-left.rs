// expect: fail at 10: dots are on the left
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let small = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in &small {
        let dots = ".".repeat(line.len());
        lines.push(format!("{dots}{line}"));
    }
    for line in &small {
        lines.push(format!("{line}{line}"));
    }
    lines
}
