// expect: fail at 4, 5: the helper empties a clone of the field
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let mut work = field.clone();
    pick(&mut work, row as isize, col as isize)
}

fn pick(f: &mut Vec<Vec<u32>>, r: isize, c: isize) -> u32 {
    if r < 0 || c < 0 || r as usize >= f.len() || c as usize >= f[0].len() {
        return 0;
    }
    let here = f[r as usize][c as usize];
    if here == 0 {
        return 0;
    }
    f[r as usize][c as usize] = 0;
    here + pick(f, r - 1, c) + pick(f, r + 1, c) + pick(f, r, c - 1) + pick(f, r, c + 1)
}
