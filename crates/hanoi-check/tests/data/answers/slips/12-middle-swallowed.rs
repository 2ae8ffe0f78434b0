// expect: fail at 7: <= sends the middle move into the first half
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    if n == 1 {
        return (fr, to);
    }
    let m = 2_u64.pow(n - 1);
    let answer = if k <= m {
        kth_move(n - 1, k, fr, h, to)
    } else if k == m {
        (fr, to)
    } else {
        kth_move(n - 1, k - m, h, to, fr)
    };
    answer
}
