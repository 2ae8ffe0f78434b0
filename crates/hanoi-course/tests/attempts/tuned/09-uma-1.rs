// rev-goes-on-a-range-or-on-iter: `.rev()` applies only to the `0` here; write the range upwards and in brackets: `(0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut rows: Vec<String> = Vec::new();
    let mut line = String::new();
    for level in n - 1..0.rev() {
        for tower in towers {
            let disk = tower.get(level);
            let mut shape = "|";
            if disk != None {
                shape = "=".repeat(2 * disk + 1);
            }
            line += &format!("{shape:^width$} ");
        }
        rows.push(line);
    }
    rows.push("-".repeat(3 * width + 2));
    rows.join("\n")
}
