// a-method-is-reached-with-a-dot: Methods are called with a dot, even through a reference, and never with `->`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if (n == 0) { return Ok(()); }
    hanoi(n - 1, src, dst, spr)?;
    dst->place_ring(src->take_ring()?)?;
    hanoi(n - 1, spr, src, dst)?;
    return Ok(());
}
