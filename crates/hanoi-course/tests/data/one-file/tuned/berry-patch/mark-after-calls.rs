// expect: fail at 7, 8, 20: the square is emptied only after the calls
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    if field[row][col] == 0 {
        return 0;
    }
    let mut total = field[row][col];
    if row > 0 {
        total += harvest(field, row - 1, col);
    }
    if row < field.len() - 1 {
        total += harvest(field, row + 1, col);
    }
    if col > 0 {
        total += harvest(field, row, col - 1);
    }
    if col < field[0].len() - 1 {
        total += harvest(field, row, col + 1);
    }
    field[row][col] = 0;
    total
}
