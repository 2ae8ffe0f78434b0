// expect: fail at 9: puts the dots in the top left quarter
pub fn sierpinski(level: u32) -> Vec<String> {
    match level {
        0 => vec![String::from("#")],
        _ => {
            let mut top = Vec::new();
            let mut bottom = Vec::new();
            for row in sierpinski(level - 1) {
                top.push(".".repeat(row.len()) + &row);
                bottom.push(row.repeat(2));
            }
            top.append(&mut bottom);
            top
        }
    }
}
