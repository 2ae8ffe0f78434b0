// expect: pass
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    if row == grid.len() - 1 {
        return grid[row][col..].iter().sum();
    }
    let mut walked = 0;
    let mut best = u32::MAX;
    for turn in col..grid[row].len() {
        walked += grid[row][turn];
        best = best.min(walked + cheapest(grid, row + 1, turn));
    }
    best
}
