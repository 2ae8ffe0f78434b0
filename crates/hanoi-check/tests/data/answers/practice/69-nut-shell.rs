// expect: fail at 10: the dots go to the left of the top quarter
pub fn sierpinski(level: u32) -> Vec<String> {
    match level {
        0 => vec![String::from("#")],
        _ => {
            let before = sierpinski(level - 1);
            let mut top = Vec::new();
            let mut bottom = Vec::new();
            for row in &before {
                top.push(".".repeat(row.len()) + row);
                bottom.push(row.repeat(2));
            }
            top.append(&mut bottom);
            top
        }
    }
}
