// a-method-comes-after-a-dot: `take_ring` is a method, so call it on the tower: `src.take_ring()`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        let ring = take_ring(src)?;
        place_ring(dst, ring)?;
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr)?;
    hanoi(1, src, spr, dst)?;
    hanoi(n - 1, spr, src, dst)
}
