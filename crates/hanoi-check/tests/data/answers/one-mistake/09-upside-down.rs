// expect: fail at 5: the rows go from the bottom up
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for level in 0..n {
        for tower in towers {
            let shape = match tower.get(level) {
                Some(size) => "=".repeat(2 * *size + 1),
                None => "|".to_string(),
            };
            text += &format!("{shape:^width$} ");
        }
        text += "\n";
    }
    text + &"-".repeat(3 * width + 2)
}
