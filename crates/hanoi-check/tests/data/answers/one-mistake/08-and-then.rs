// expect: pass
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let Some(rest) = n.checked_sub(1) else { return Ok(()) };
    hanoi(rest, src, dst, spr)
        .and_then(|_| src.take_ring())
        .and_then(|ring| dst.place_ring(ring))
        .and_then(|_| hanoi(rest, spr, src, dst))
}
