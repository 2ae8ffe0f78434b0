// expect: pass
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let total = 6 * n + 5;
    let mut canvas = vec![vec![' '; total]; n];
    for (i, tower) in towers.iter().enumerate() {
        let centre = i * (2 * n + 2) + n;
        canvas.iter_mut().for_each(|row| row[centre] = '|');
        for (row, &size) in canvas.iter_mut().rev().zip(tower) {
            row[centre - size..=centre + size].fill('=');
        }
    }
    canvas.push(vec!['-'; total]);
    canvas.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}
