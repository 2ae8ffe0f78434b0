// expect: fail at 9: the guard row > 1 never steps up into row 0
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let here = field[row][col];
    if here == 0 {
        0
    } else {
        field[row][col] = 0;
        let up = if row > 1 {
            harvest(field, row - 1, col)
        } else {
            0
        };
        let left = if col >= 1 {
            harvest(field, row, col - 1)
        } else {
            0
        };
        let down = if row + 1 < field.len() {
            harvest(field, row + 1, col)
        } else {
            0
        };
        let right = if col + 1 < field[0].len() {
            harvest(field, row, col + 1)
        } else {
            0
        };
        here + up + left + down + right
    }
}
