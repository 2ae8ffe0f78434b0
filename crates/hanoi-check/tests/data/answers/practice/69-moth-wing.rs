// expect: fail at 7: the number of dots is the level and not the width of the smaller picture
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let smaller = sierpinski(level - 1);
    let dots = ".".repeat(level as usize);
    let mut lines = Vec::new();
    for line in &smaller {
        lines.push(format!("{line}{dots}"));
    }
    for line in &smaller {
        lines.push(format!("{line}{line}"));
    }
    lines
}
