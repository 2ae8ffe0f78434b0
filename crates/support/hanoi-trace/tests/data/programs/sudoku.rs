fn fits(grid: &[[u8; 4]; 4], r: usize, c: usize, digit: u8) -> bool {
    !grid[r].contains(&digit) && grid.iter().all(|row| row[c] != digit)
}
fn solve(grid: &mut [[u8; 4]; 4], place: usize) -> bool {
    if place == 16 {
        return true;
    }
    let (r, c) = (place / 4, place % 4);
    if grid[r][c] != 0 {
        return solve(grid, place + 1);
    }
    for digit in 1..=4 {
        if fits(grid, r, c, digit) {
            grid[r][c] = digit;
            if solve(grid, place + 1) {
                return true;
            }
            grid[r][c] = 0;
        }
    }
    false
}
fn main() {
    let mut grid = [[0, 0, 3, 4], [3, 4, 0, 2], [1, 0, 4, 3], [4, 3, 2, 0]];
    println!("{} {grid:?}", solve(&mut grid, 0));
}
