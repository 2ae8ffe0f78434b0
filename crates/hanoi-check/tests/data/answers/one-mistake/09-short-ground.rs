// expect: fail at 15: the ground leaves out the gaps
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let w = n * 2 + 1;
    let mut pic = String::new();
    for row in (0..n).rev() {
        for t in 0..3 {
            let mut cell = String::from("|");
            if row < towers[t].len() {
                cell = "=".repeat(towers[t][row] * 2 + 1);
            }
            pic.push_str(&format!("{cell:^w$} "));
        }
        pic.push('\n');
    }
    let ground = "-".repeat(w * 3);
    pic.push_str(&ground);
    pic
}
