// expect: pass
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let (mut from, mut spare) = (src, spr);
    for size in (1..=n).rev() {
        if size > 1 {
            hanoi(size - 1, from, dst, spare)?;
        }
        dst.place_ring(from.take_ring()?)?;
        (from, spare) = (spare, from);
    }
    Ok(())
}
