// expect: fail at 12, 13, 17: marks the square only after the calls, so they never end
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    spread(map, row as i32, col as i32);
}

fn spread(grid: &mut [Vec<char>], r: i32, c: i32) {
    if r < 0 || c < 0 || r >= grid.len() as i32 || c >= grid[0].len() as i32 {
        return;
    }
    if grid[r as usize][c as usize] != '.' {
        return;
    }
    spread(grid, r + 1, c);
    spread(grid, r - 1, c);
    spread(grid, r, c + 1);
    spread(grid, r, c - 1);
    grid[r as usize][c as usize] = '~';
}
