// expect: fail at 8, 9: the smaller rings stay on the spare
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, src, dst, spr)?;
    }
    dst.place_ring(src.take_ring()?)?;
    Ok(())
}
