// the-value-itself-is-wanted: `place_ring` takes the ring itself, so pass `ring` without `&`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr)?;
    let ring = src.take_ring()?;
    dst.place_ring(&ring)?;
    hanoi(n - 1, spr, src, dst)?
}
