// expect: fail at 9, 10, 11, 12: walks to diagonal squares as well
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    if field[row][col] == 0 {
        return 0;
    }
    let mut picked = field[row][col];
    field[row][col] = 0;
    for r in row.saturating_sub(1)..=row + 1 {
        for c in col.saturating_sub(1)..=col + 1 {
            if r < field.len() && c < field[r].len() {
                picked += harvest(field, r, c);
            }
        }
    }
    picked
}
