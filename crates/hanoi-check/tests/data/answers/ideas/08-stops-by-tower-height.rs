// expect: fail at 10, 14: the base case looks at the height of the tower instead of at n, though larger rings may lie below
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if src.sizes().len() == 1 {
        let r = src.take_ring()?;
        return dst.place_ring(r);
    }
    hanoi(n - 1, src, dst, spr)?;
    let r = src.take_ring()?;
    dst.place_ring(r)?;
    hanoi(n - 1, spr, src, dst)
}
