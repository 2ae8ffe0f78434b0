// a-result-has-to-be-opened: `take_ring` returns a `Result`, not the ring; add `?` after it.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, &mut src, &mut dst, &mut spr)?;
    }
    let ring = src.take_ring();
    dst.place_ring(ring)?;
    if n > 1 {
        hanoi(n - 1, spr, src, dst)?;
    }
}
