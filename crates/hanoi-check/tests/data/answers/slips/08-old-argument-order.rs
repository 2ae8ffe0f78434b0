// expect: fail at 11: the second call has the destination in the middle
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr)?;
    let big = src.take_ring()?;
    dst.place_ring(big)?;
    hanoi(n - 1, spr, dst, src)?;
    Ok(())
}
