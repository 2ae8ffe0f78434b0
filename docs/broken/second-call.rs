//! Lecture 2's function, with two pegs mixed up in its second call. It answers exercise 08.

use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    dst.place_ring(src.take_ring()?)?;
    if n > 1 {
        hanoi(n - 1, spr, dst, src)?;
    }
    Ok(())
}
