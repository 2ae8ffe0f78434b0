// a-str-is-not-a-string: One arm gives a `String` and the other a `&str`, so write `"|".to_string()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut picture = String::new();
    let width = 2 * n + 1;
    for level in (0..n).rev() {
        for tower in towers {
            let shape = match tower.get(level) {
                Some(size) => "=".repeat(2 * *size + 1),
                None => "|",
            };
            picture += &format!("{shape:^width$} ");
        }
        picture += "\n";
    }
    picture + &"-".repeat(3 * width + 2)
}
