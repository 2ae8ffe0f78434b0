// expect: fail at 10, 12: the ring is taken before the smaller rings have left, so it is the top ring and not the largest
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let largest = src.take_ring()?;
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    dst.place_ring(largest)?;
    if n > 1 {
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
