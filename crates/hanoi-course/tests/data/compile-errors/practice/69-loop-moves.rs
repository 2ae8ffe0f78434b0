// a-for-loop-uses-up-its-list: The first loop uses up `small` instead of borrowing it, so the second loop cannot have it.
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let small = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in small {
        let dots = ".".repeat(line.len());
        lines.push(format!("{line}{dots}"));
    }
    for line in small {
        lines.push(format!("{line}{line}"));
    }
    lines
}
