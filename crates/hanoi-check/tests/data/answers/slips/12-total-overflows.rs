// expect: fail at 3: 2 to the n overflows for 64 disks
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let total = 2_u64.pow(n) - 1;
    let half = total / 2;
    if k <= half {
        kth_move(n - 1, k, fr, h, to)
    } else if k == half + 1 {
        (fr, to)
    } else {
        kth_move(n - 1, k - half - 1, h, to, fr)
    }
}
