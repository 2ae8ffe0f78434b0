// expect: pass
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 0 {
        return vec!["#".to_string()];
    }
    let mut lines = Vec::new();
    for line in sierpinski(level - 1) {
        lines.push(line.replace('.', "..").replace('#', "#."));
        lines.push(line.replace('.', "..").replace('#', "##"));
    }
    lines
}
