// expect: fail at 6: ^ is not a power
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    if n == 1 {
        return (fr, to);
    }
    let half = 2 ^ (n as u64 - 1);
    if k == half {
        (fr, to)
    } else if k < half {
        kth_move(n - 1, k, fr, h, to)
    } else {
        kth_move(n - 1, k - half, h, to, fr)
    }
}
