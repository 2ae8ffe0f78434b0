// expect: fail at 5, 8: levels count from 1, and the lists from 0
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let col = n * 2 + 1;
    let mut picture = String::new();
    for level in (1..=n).rev() {
        for peg in towers.iter() {
            let mut symbol = String::from("|");
            if let Some(d) = peg.get(level) {
                symbol = "=".repeat(d * 2 + 1);
            }
            picture += &format!("{:^col$} ", symbol);
        }
        picture += "\n";
    }
    for _ in 0..col * 3 + 2 {
        picture += "-";
    }
    picture
}
