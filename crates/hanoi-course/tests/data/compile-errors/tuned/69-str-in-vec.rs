// a-str-is-not-a-string: The lines must be Strings, but the literal is a `&str`.
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#"];
    }
    let small = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in &small {
        let dots = ".".repeat(line.len());
        lines.push(format!("{line}{dots}"));
    }
    for line in &small {
        lines.push(line.repeat(2));
    }
    lines
}
