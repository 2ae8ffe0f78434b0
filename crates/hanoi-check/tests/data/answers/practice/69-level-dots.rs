// expect: fail at 9: the level is not the width
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let small = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in &small {
        let dots = ".".repeat(level as usize);
        lines.push(format!("{line}{dots}"));
    }
    for line in &small {
        lines.push(format!("{line}{line}"));
    }
    lines
}
