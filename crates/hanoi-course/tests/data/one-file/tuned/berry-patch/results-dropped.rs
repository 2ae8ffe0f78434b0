// expect: fail at 10, 12: the berries of the neighbours are not added
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let berries = field[row][col];
    if berries == 0 {
        return 0;
    }
    field[row][col] = 0;
    for (r, c) in neighbours(row, col, field.len(), field[0].len()) {
        harvest(field, r, c);
    }
    berries
}

fn neighbours(row: usize, col: usize, rows: usize, cols: usize) -> Vec<(usize, usize)> {
    let mut list = vec![];
    if row != 0 {
        list.push((row - 1, col));
    }
    if col != 0 {
        list.push((row, col - 1));
    }
    if row + 1 != rows {
        list.push((row + 1, col));
    }
    if col + 1 != cols {
        list.push((row, col + 1));
    }
    list
}
