// expect: fail at 9: one row too many
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let shape = |t: usize, level: usize| match towers[t].get(level) {
        Some(s) => "=".repeat(2 * s + 1),
        None => String::from("|"),
    };
    let mut text = String::new();
    for level in (0..=n).rev() {
        let (a, b, c) = (shape(0, level), shape(1, level), shape(2, level));
        text += &format!("{a:^width$} {b:^width$} {c:^width$}\n");
    }
    text + &"-".repeat(3 * width + 2)
}
