// expect: fail at 7, 13, 14: all the moves are collected before any is reported
fn all_moves(n: u32, a: u8, b: u8, c: u8, list: &mut Vec<(u32, u8, u8)>) {
    if n == 0 {
        return;
    }
    all_moves(n - 1, a, c, b, list);
    list.push((n, a, b));
    all_moves(n - 1, c, b, a, list);
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut list = Vec::new();
    all_moves(n, fr, to, h, &mut list);
    for (disk, a, b) in list {
        on_move(disk, a, b);
    }
}
