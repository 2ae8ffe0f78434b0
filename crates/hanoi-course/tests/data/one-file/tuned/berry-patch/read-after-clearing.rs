// expect: fail at 7, 8: reads the square after setting it to 0
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    if row >= field.len() || col >= field[row].len() || field[row][col] == 0 {
        return 0;
    }
    field[row][col] = 0;
    let mut count = field[row][col];
    count += harvest(field, row + 1, col);
    count += harvest(field, row, col + 1);
    if let Some(up) = row.checked_sub(1) {
        count += harvest(field, up, col);
    }
    if let Some(left) = col.checked_sub(1) {
        count += harvest(field, row, left);
    }
    count
}
