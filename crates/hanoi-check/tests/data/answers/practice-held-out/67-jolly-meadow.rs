// expect: pass
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    let Some(square @ '.') = map.get_mut(row).and_then(|line| line.get_mut(col)) else {
        return;
    };
    *square = '~';
    for step in [-1, 1] {
        flood(map, row.wrapping_add_signed(step), col);
        flood(map, row, col.wrapping_add_signed(step));
    }
}
