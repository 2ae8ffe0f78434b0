// expect: fail at 13: the shapes are not centred
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut result = "-".repeat(3 * width + 2);
    for level in 0..n {
        let mut row = String::new();
        for tower in towers.iter() {
            let shape = if level < tower.len() {
                "=".repeat(2 * tower[level] + 1)
            } else {
                "|".to_string()
            };
            row += &format!("{shape:width$} ");
        }
        result = row + "\n" + &result;
    }
    result
}
