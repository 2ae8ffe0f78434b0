// expect: fail at 12: the line end is inside the inner loop
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let col = 2 * n + 1;
    let mut picture = String::new();
    for height in (0..n).rev() {
        for peg in towers {
            let thing = match peg.get(height) {
                None => "|".to_string(),
                Some(disk) => "=".repeat(disk * 2 + 1),
            };
            picture += &format!("{thing:^col$} ");
            picture += "\n";
        }
    }
    picture += &"-".repeat(col * 3 + 2);
    picture
}
