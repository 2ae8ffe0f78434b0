// expect: fail at 7, 11: moves up and left lead back to the same cells for ever
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    if row + 1 == grid.len() && col + 1 == grid[0].len() {
        return grid[row][col];
    }
    let mut best = u32::MAX;
    for (dr, dc) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        let r = row.wrapping_add_signed(dr);
        let c = col.wrapping_add_signed(dc);
        if r < grid.len() && c < grid[0].len() {
            best = best.min(cheapest(grid, r, c));
        }
    }
    best + grid[row][col]
}
