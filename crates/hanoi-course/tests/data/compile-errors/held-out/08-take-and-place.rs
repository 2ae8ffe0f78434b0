// a-result-has-to-be-opened: `take_ring` returns a Result, so add `?` to get the ring out of it.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        let ring = src.take_ring();
        dst.place_ring(ring);
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr);
    hanoi(1, src, spr, dst);
    hanoi(n - 1, spr, src, dst);
    return Ok(());
}
