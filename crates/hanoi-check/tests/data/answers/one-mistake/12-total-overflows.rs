// expect: fail at 3: 2 to the 64th overflows
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let total = 2_u64.pow(n) - 1;
    let mid = total / 2 + 1;
    if k == mid {
        return (fr, to);
    }
    if k < mid {
        return kth_move(n - 1, k, fr, h, to);
    }
    kth_move(n - 1, k - mid, h, to, fr)
}
