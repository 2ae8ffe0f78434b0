// expect: fail at 6: ^ is used as a power
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    if n == 1 {
        return (fr, to);
    }
    let middle = 2 ^ (n as u64 - 1);
    if k < middle {
        kth_move(n - 1, k, fr, h, to)
    } else if k > middle {
        kth_move(n - 1, k - middle, h, to, fr)
    } else {
        (fr, to)
    }
}
