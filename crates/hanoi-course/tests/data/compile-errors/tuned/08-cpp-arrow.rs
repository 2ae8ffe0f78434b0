// a-method-is-reached-with-a-dot: Rust has no `->` for method calls; use a dot, also on a reference.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    let ring = src->take_ring()?;
    dst->place_ring(ring)?;
    Ok(())
}
