// expect: fail at 3, 4, 13: starting on bare ground still picks the neighbours
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let mut n = field[row][col];
    field[row][col] = 0;
    let around = [
        (row.wrapping_sub(1), col),
        (row + 1, col),
        (row, col.wrapping_sub(1)),
        (row, col + 1),
    ];
    for (r, c) in around {
        if has_berries(field, r, c) {
            n += harvest(field, r, c);
        }
    }
    n
}

fn has_berries(field: &[Vec<u32>], r: usize, c: usize) -> bool {
    r < field.len() && c < field[r].len() && field[r][c] > 0
}
