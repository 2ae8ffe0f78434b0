// success-is-returned-as-ok: The function ends with an `if` and returns no `Result`; add `Ok(())` as the last line.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 1 {
        hanoi(n - 1, &mut src, &mut dst, &mut spr)?;
    }
    let ring = src.take_ring()?;
    dst.place_ring(ring)?;
    if n > 1 {
        hanoi(n - 1, spr, src, dst)?;
    }
}
