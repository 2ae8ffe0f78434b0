// an-index-or-a-length-is-a-usize: `repeat` wants a usize, but the width is a u32.
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let small = sierpinski(level - 1);
    let mut lines = Vec::new();
    for line in &small {
        let dots = ".".repeat(2u32.pow(level - 1));
        lines.push(format!("{line}{dots}"));
    }
    for line in &small {
        lines.push(line.repeat(2));
    }
    lines
}
