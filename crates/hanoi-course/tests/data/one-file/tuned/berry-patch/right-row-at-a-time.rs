// expect: pass
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    if field[row][col] == 0 {
        return 0;
    }
    let mut first = col;
    while first > 0 && field[row][first - 1] > 0 {
        first -= 1;
    }
    let mut end = first;
    let mut total = 0;
    while end < field[row].len() && field[row][end] > 0 {
        total += field[row][end];
        field[row][end] = 0;
        end += 1;
    }
    for c in first..end {
        if row > 0 {
            total += harvest(field, row - 1, c);
        }
        if row + 1 < field.len() {
            total += harvest(field, row + 1, c);
        }
    }
    total
}
