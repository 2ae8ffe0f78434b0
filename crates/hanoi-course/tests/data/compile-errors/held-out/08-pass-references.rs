// a-reference-is-passed-on-as-it-is: The towers are `&mut` references already, so pass them by name alone instead of making the parameters `mut`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, &mut src, &mut dst, &mut spr)?;
    }
    let ring = src.take_ring()?;
    dst.place_ring(ring)?;
    if n > 1 {
        hanoi(n - 1, &mut spr, &mut src, &mut dst)?;
    }
    Ok(())
}
