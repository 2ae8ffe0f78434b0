// a-tower-has-methods-of-its-own: This `Tower` keeps its `rings` private, so move rings with `take_ring` and `place_ring`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr)?;
    let ring = src.rings.pop().unwrap();
    dst.rings.push(ring);
    hanoi(n - 1, spr, src, dst)
}
