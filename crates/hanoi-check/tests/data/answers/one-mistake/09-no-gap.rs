// expect: fail at 7, 14: no space between the columns
fn cell(tower: &Vec<usize>, level: usize, width: usize) -> String {
    let s = match tower.get(level) {
        Some(d) => "=".repeat(2 * d + 1),
        None => "|".to_string(),
    };
    format!("{s:^width$}")
}

pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut out = String::new();
    for level in (0..n).rev() {
        for tower in towers {
            out += &cell(tower, level, 2 * n + 1);
        }
        out += "\n";
    }
    out += &"-".repeat(6 * n + 5);
    out
}
