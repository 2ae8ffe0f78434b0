// a-value-that-was-given-away-is-gone: Pushing `line` gives it away in the first round; make a new `line` inside the loop for each row.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut rows: Vec<String> = Vec::new();
    let mut line = String::new();
    for level in (0..n).rev() {
        for tower in towers {
            let disk = tower.get(level);
            let mut shape = "|".to_string();
            if disk != None {
                shape = "=".repeat(2 * disk.unwrap() + 1);
            }
            line += &format!("{shape:^width$} ");
        }
        rows.push(line);
    }
    rows.push("-".repeat(3 * width + 2));
    rows.join("\n")
}
