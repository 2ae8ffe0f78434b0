// expect: fail at 11, 12, 13, 15: the base case does not return, and the second call has its towers in the order of exercise 04
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        move_one(src, dst)?;
    }
    hanoi(n - 1, src, dst, spr)?;
    move_one(src, dst)?;
    hanoi(n - 1, spr, dst, src)?;
    Ok(())
}

fn move_one(a: &mut Tower, b: &mut Tower) -> Result<(), RuleError> {
    b.place_ring(a.take_ring()?)
}
