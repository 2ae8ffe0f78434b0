// expect: fail at 12, 13: the line end is added after each tower
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for place in (0..n).rev() {
        for tower in towers {
            let shape = match tower.get(place) {
                Some(s) => "=".repeat(2 * s + 1),
                None => "|".to_string(),
            };
            text += &format!("{shape:^width$} ");
            text += "\n";
        }
    }
    text += &"-".repeat(3 * width + 2);
    text += "\n";
    text
}
