// a-result-has-to-be-opened: `take_ring()` gives a `Result`, not the ring, so put `?` after it.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, src, dst, spr);
    }
    let ring = src.take_ring();
    dst.place_ring(ring);
    if n > 1 {
        hanoi(n - 1, spr, src, dst);
    }
    Ok(())
}
