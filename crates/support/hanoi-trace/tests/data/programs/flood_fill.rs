const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
fn fill(grid: &mut Vec<Vec<u8>>, (row, column): (isize, isize)) -> usize {
    let cell = grid.get_mut(row as usize).and_then(|cells| cells.get_mut(column as usize));
    match cell {
        Some(cell) if *cell == 0 => *cell = 2,
        _ => return 0,
    }
    1 + STEPS.iter().map(|(down, right)| fill(grid, (row + down, column + right))).sum::<usize>()
}
fn main() {
    let mut grid = vec![vec![0, 0, 1], vec![1, 0, 1], vec![0, 1, 0]];
    println!("{} {grid:?}", fill(&mut grid.clone(), (0, 0)));
    fill(&mut grid, (2, 2));
}
