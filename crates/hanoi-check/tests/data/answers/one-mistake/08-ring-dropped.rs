// expect: fail at 10, 11: the largest ring is taken and never placed
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        let r = src.take_ring()?;
        dst.place_ring(r)?;
    } else {
        hanoi(n - 1, src, dst, spr)?;
        let biggest = src.take_ring()?;
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
