// expect: fail at 5, 7: the ring is taken before the smaller ones have left
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let ring = src.take_ring()?;
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    dst.place_ring(ring)?;
    if n > 1 {
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
