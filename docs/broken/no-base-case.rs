//! Lecture 2's function without its two `if n > 1`. It answers exercise 08.

use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    hanoi(n - 1, src, dst, spr)?;
    dst.place_ring(src.take_ring()?)?;
    hanoi(n - 1, spr, src, dst)?;
    Ok(())
}
