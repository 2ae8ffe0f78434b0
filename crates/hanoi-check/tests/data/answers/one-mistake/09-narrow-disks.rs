// expect: fail at 9: a disk is drawn two characters too narrow
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut rows = Vec::new();
    for i in (0..n).rev() {
        let mut cells = Vec::new();
        for t in towers {
            if let Some(s) = t.get(i) {
                let disk = "=".repeat(2 * s - 1);
                cells.push(format!("{disk:^width$}"));
            } else {
                cells.push(format!("{:^width$}", "|"));
            }
        }
        rows.push(cells.join(" "));
    }
    rows.push("-".repeat(width * 3 + 2));
    rows.join("\n")
}
