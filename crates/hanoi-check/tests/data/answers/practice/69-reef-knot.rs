// expect: fail at 3, 4, 11, 12: no base case for level 0, and stacks the bottom quarters
pub fn sierpinski(level: u32) -> Vec<String> {
    if level == 1 {
        return vec!["#.".to_string(), "##".to_string()];
    }
    let part = sierpinski(level - 1);
    let mut result = Vec::new();
    for i in 0..part.len() {
        result.push(part[i].clone() + &".".repeat(part.len()));
    }
    result.extend(part.clone());
    result.extend(part.clone());
    return result;
}
