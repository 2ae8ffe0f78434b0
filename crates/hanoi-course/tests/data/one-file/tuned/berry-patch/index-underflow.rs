// expect: fail at 12, 14: subtracts 1 from a row or column of 0
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    if row >= field.len() || col >= field[0].len() {
        return 0;
    }
    match field[row][col] {
        0 => 0,
        n => {
            field[row][col] = 0;
            let south = harvest(field, row + 1, col);
            let north = harvest(field, row - 1, col);
            let east = harvest(field, row, col + 1);
            let west = harvest(field, row, col - 1);
            n + south + north + east + west
        }
    }
}
