// expect: fail at 7, 13: starts from the old lines and does not double
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let small = sierpinski(level - 1);
    let mut lines = small.clone();
    for line in &small {
        let dots = ".".repeat(line.len());
        lines.push(format!("{line}{dots}"));
    }
    for line in &small {
        lines.push(line.clone());
    }
    lines
}
