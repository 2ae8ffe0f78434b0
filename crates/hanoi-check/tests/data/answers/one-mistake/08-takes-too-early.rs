// expect: fail at 8, 9: takes the ring before the smaller ones have left
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    let big = src.take_ring()?;
    hanoi(n - 1, src, dst, spr)?;
    dst.place_ring(big)?;
    hanoi(n - 1, spr, src, dst)
}
