// expect: fail at 8: the first half is asked for with unchanged pegs
use std::cmp::Ordering;

pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let centre = u64::pow(2, n - 1);
    match k.cmp(&centre) {
        Ordering::Equal => (fr, to),
        Ordering::Less => kth_move(n - 1, k, fr, to, h),
        Ordering::Greater => kth_move(n - 1, k - centre, h, to, fr),
    }
}
