//! The function on lecture 2's slide.

use crate::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    dst.place_ring(src.take_ring()?)?;
    if n > 1 {
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
