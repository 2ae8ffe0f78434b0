// expect: fail at 5: the levels are drawn from the bottom up
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let w = 2 * n + 1;
    let mut pic = String::new();
    for row in 0..n {
        for t in towers {
            let cell = if row < t.len() { "=".repeat(2 * t[row] + 1) } else { "|".to_string() };
            pic += &format!("{cell:^w$} ");
        }
        pic += "\n";
    }
    pic += &"-".repeat(3 * w + 2);
    pic + "\n"
}
