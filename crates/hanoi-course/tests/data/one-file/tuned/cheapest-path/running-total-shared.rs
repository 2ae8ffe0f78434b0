// expect: fail at 12, 17, 18: tolls of paths already tried stay in the shared total
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let mut best = u32::MAX;
    visit(grid, row, col, &mut 0, &mut best);
    best
}

fn visit(grid: &[Vec<u32>], r: usize, c: usize, paid: &mut u32, best: &mut u32) {
    if r == grid.len() || c == grid[0].len() {
        return;
    }
    *paid += grid[r][c];
    if r == grid.len() - 1 && c == grid[0].len() - 1 {
        *best = (*best).min(*paid);
    }
    visit(grid, r + 1, c, paid, best);
    visit(grid, r, c + 1, paid, best);
}
