// a-result-has-to-be-opened: `take_ring` returns a `Result`, not a ring, so unpack it with `?` before placing it.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if (n == 1) {
        dst.place_ring(src.take_ring());
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr);
    dst.place_ring(src.take_ring());
    hanoi(n - 1, spr, src, dst);
    return Ok(());
}
