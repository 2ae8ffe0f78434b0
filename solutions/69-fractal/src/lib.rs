//! Solution 69: A fractal.

/// Returns the lines of Sierpiński's triangle of this `level`, from the top down.
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let smaller = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in &smaller {
        let dots = ".".repeat(line.len());
        lines.push(format!("{line}{dots}"));
    }
    for line in &smaller {
        lines.push(format!("{line}{line}"));
    }
    lines
}
