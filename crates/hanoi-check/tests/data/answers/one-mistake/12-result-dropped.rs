// expect: fail at 9: the answer from the second half is thrown away
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let middle = 2_u64.pow(n - 1);
    let mut answer = (fr, to);
    if k < middle {
        answer = kth_move(n - 1, k, fr, h, to);
    }
    if k > middle {
        kth_move(n - 1, k - middle, h, to, fr);
    }
    answer
}
