// expect: fail at 14: the base case looks at how many rings the source holds instead of n, though larger rings may lie below
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

fn move_one(from: &mut Tower, onto: &mut Tower) -> Result<(), RuleError> {
    onto.place_ring(from.take_ring()?)
}

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if src.sizes().len() == 1 {
        return move_one(src, dst);
    }
    hanoi(n - 1, src, dst, spr)?;
    move_one(src, dst)?;
    hanoi(n - 1, spr, src, dst)
}
