// expect: fail at 5, 12, 13, 14: all moves are collected before any is reported
fn all_moves(n: u32, fr: u8, to: u8, h: u8, list: &mut Vec<(u32, u8, u8)>) {
    if n > 0 {
        all_moves(n - 1, fr, h, to, list);
        list.push((n, fr, to));
        all_moves(n - 1, h, to, fr, list);
    }
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut list = Vec::new();
    all_moves(n, fr, to, h, &mut list);
    for (disk, a, b) in list {
        on_move(disk, a, b);
    }
}
