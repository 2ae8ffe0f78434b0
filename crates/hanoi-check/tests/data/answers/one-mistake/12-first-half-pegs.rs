// expect: fail at 7: the first half keeps the same pegs
use std::cmp::Ordering;

pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let big = 1_u64 << (n - 1);
    match k.cmp(&big) {
        Ordering::Less => kth_move(n - 1, k, fr, to, h),
        Ordering::Equal => (fr, to),
        Ordering::Greater => kth_move(n - 1, k - big, h, to, fr),
    }
}
