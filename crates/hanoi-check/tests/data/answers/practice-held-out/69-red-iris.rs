// expect: fail at 3, 4, 7: no base case for level 0, and no dots in the top lines
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 1 {
        return vec!["#.".to_string(), "##".to_string()];
    }
    let before = sierpinski(level - 1);
    let mut lines = before.clone();
    for text in &before {
        lines.push(twice(text));
    }
    lines
}

fn twice(text: &str) -> String {
    format!("{text}{text}")
}
