// expect: fail at 9, 10: the smaller rings are never brought from the spare
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    let top = src.take_ring()?;
    dst.place_ring(top)?;
    Ok(())
}
