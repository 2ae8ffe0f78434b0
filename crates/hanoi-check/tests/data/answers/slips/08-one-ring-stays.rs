// expect: fail at 6: the base case for one ring moves nothing
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    match n {
        1 => Ok(()),
        _ => {
            hanoi(n - 1, src, dst, spr)?;
            dst.place_ring(src.take_ring()?)?;
            hanoi(n - 1, spr, src, dst)
        }
    }
}
