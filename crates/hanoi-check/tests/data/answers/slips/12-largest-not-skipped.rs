// expect: fail at 11, 12: the largest disk's move is not taken off k
fn count_moves(n: u32) -> u64 {
    if n == 0 { 0 } else { 2 * count_moves(n - 1) + 1 }
}

pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let before = count_moves(n - 1);
    if k <= before {
        kth_move(n - 1, k, fr, h, to)
    } else if k > before + 1 {
        let rest = k - before;
        kth_move(n - 1, rest, h, to, fr)
    } else {
        (fr, to)
    }
}
