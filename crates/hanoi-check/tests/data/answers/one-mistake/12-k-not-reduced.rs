// expect: fail at 7: k is not counted from 1 again in the second half
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let middle = 2_u64.pow(n - 1);
    if k < middle {
        kth_move(n - 1, k, fr, h, to)
    } else if k > middle {
        kth_move(n - 1, k, h, to, fr)
    } else {
        (fr, to)
    }
}
