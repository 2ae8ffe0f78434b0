// expect: fail at 7: the number of dots is the level instead of the smaller picture's width
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let small = sierpinski(level - 1);
    let dots = ".".repeat(level as usize);
    let mut picture = Vec::new();
    for line in &small {
        picture.push(format!("{line}{dots}"));
    }
    for line in &small {
        picture.push(format!("{line}{line}"));
    }
    picture
}
