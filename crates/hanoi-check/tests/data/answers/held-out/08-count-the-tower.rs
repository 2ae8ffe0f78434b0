// expect: fail at 10: the base case looks at how many rings the tower holds, and not at how many are to move
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if src.sizes().len() == 1 {
        return dst.place_ring(src.take_ring()?);
    }
    hanoi(n - 1, src, dst, spr)?;
    dst.place_ring(src.take_ring()?)?;
    hanoi(n - 1, spr, src, dst)
}
