// expect: fail at 7, 9, 10: one loop pushes top and bottom lines in turn
pub fn sierpinski(level: u32) -> Vec<String> {
    let mut picture = Vec::new();
    if level == 0 {
        picture.push("#".to_string());
    } else {
        for line in sierpinski(level - 1) {
            let dots = ".".repeat(line.len());
            picture.push(format!("{line}{dots}"));
            picture.push(format!("{line}{line}"));
        }
    }
    picture
}
