// expect: fail at 5, 12: counts squares, not berries, and checks the column against the number of rows
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let size = field.len();
    if row >= size || col >= size {
        return 0;
    }
    if field[row][col] == 0 {
        return 0;
    }
    field[row][col] = 0;
    let mut result = 1;
    if col > 0 {
        result = result + harvest(field, row, col - 1);
    }
    if row > 0 {
        result = result + harvest(field, row - 1, col);
    }
    result = result + harvest(field, row, col + 1);
    result = result + harvest(field, row + 1, col);
    return result;
}
