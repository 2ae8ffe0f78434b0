// expect: fail at 11, 12, 13, 14: the base case does not return
use hanoi_towers::{RuleError, Tower};

fn shift(here: &mut Tower, there: &mut Tower) -> Result<(), RuleError> {
    let ring = here.take_ring()?;
    there.place_ring(ring)?;
    Ok(())
}

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        shift(src, dst)?;
    }
    hanoi(n - 1, src, dst, spr)?;
    shift(src, dst)?;
    hanoi(n - 1, spr, src, dst)?;
    Ok(())
}
