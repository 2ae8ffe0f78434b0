// expect: pass
/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let mut basket = 0;
    visit(field, row as i32, col as i32, &mut basket);
    basket
}

fn visit(field: &mut Vec<Vec<u32>>, r: i32, c: i32, basket: &mut u32) {
    if r < 0 || c < 0 {
        return;
    }
    let Some(line) = field.get_mut(r as usize) else {
        return;
    };
    let Some(square) = line.get_mut(c as usize) else {
        return;
    };
    if *square > 0 {
        *basket += *square;
        *square = 0;
        for (dr, dc) in [(-1, 0), (0, -1), (1, 0), (0, 1)] {
            visit(field, r + dr, c + dc, basket);
        }
    }
}
