// expect: fail at 13, 14: the middle move is not subtracted
fn count(n: u32) -> u64 {
    if n == 0 { 0 } else { 2 * count(n - 1) + 1 }
}

pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let before = count(n - 1);
    if k <= before {
        kth_move(n - 1, k, fr, h, to)
    } else if k == before + 1 {
        (fr, to)
    } else {
        let rest = k - before;
        kth_move(n - 1, rest, h, to, fr)
    }
}
