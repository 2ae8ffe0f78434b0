// a-for-loop-uses-up-its-list: The first loop consumes `small`, so the second can't use it.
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
        lines.push(line.repeat(2));
    }
    lines
}
