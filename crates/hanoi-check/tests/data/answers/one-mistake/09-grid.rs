// expect: pass
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut grid = vec![vec![' '; 6 * n + 5]; n + 1];
    grid[n].fill('-');
    for (i, tower) in towers.iter().enumerate() {
        let centre = i * (2 * n + 2) + n;
        grid[..n].iter_mut().for_each(|row| row[centre] = '|');
        for (level, size) in tower.iter().enumerate() {
            grid[n - 1 - level][centre - size..=centre + size].fill('=');
        }
    }
    grid.iter().map(|row| row.iter().collect::<String>() + "\n").collect()
}
