// expect: fail at 13, 14, 18: the base case goes on after its move, and the second call has its towers in the order of exercise 04
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    if n == 1 {
        carry(src, dst)?;
    }
    hanoi(n - 1, src, dst, spr)?;
    carry(src, dst)?;
    hanoi(n - 1, spr, dst, src)
}

fn carry(a: &mut Tower, b: &mut Tower) -> Result<(), RuleError> {
    let r = a.take_ring()?;
    b.place_ring(r)
}
