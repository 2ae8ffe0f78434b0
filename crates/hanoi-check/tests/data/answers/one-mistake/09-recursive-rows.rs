// expect: pass
fn rows(towers: &[Vec<usize>; 3], left: usize, width: usize) -> String {
    if left == 0 {
        return format!("{:-<1$}", "", 3 * width + 2);
    }
    let cells: Vec<String> = towers
        .iter()
        .map(|t| t.get(left - 1).map_or("|".into(), |s| "=".repeat(2 * s + 1)))
        .map(|shape| format!("{shape:^width$}"))
        .collect();
    format!("{}\n{}", cells.join(" ").trim_end(), rows(towers, left - 1, width))
}

pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    rows(towers, n, 2 * n + 1)
}
