// a-str-is-not-a-string: The base case puts a text literal into a list that must hold Strings.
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
        lines.push(format!("{line}{line}"));
    }
    lines
}
