//! Solution 08: lecture 2's function.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        // For the smaller tower, our spare is the destination.
        hanoi(n - 1, src, dst, spr)?;
    }
    dst.place_ring(src.take_ring()?)?;
    if n > 1 {
        // And now our spare is its source.
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
