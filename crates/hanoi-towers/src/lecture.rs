//! The function on lecture 2's slide.

use crate::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// The destination comes **last** here. In lesson 1 it comes second.
///
/// # Errors
///
/// Stops at the first move that breaks a rule: when `src` has fewer than `n` rings, or when a
/// smaller ring on another tower is in the way. The moves before that one stay made.
///
/// # Limits
///
/// The calls go `n` deep before any ring moves, so an `n` in the tens of thousands overflows the
/// stack. The course stops at [`MAX_DISKS`](crate::MAX_DISKS), which would already take centuries.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(()); // not on the slide
    }
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    dst.place_ring(src.take_ring()?)?;
    if n > 1 {
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
