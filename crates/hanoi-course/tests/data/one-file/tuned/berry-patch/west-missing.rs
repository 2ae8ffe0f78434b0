// expect: fail at 2, 9: the directions lack the step west
const STEPS: [(i32, i32); 3] = [(-1, 0), (0, 1), (1, 0)];

/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let mut sum = field[row][col];
    if sum > 0 {
        field[row][col] = 0;
        for (dr, dc) in STEPS {
            let r = row as i32 + dr;
            let c = col as i32 + dc;
            if r >= 0 && c >= 0 && r < field.len() as i32 && c < field[0].len() as i32 {
                sum += harvest(field, r as usize, c as usize);
            }
        }
    }
    sum
}
