// success-is-returned-as-ok: The function returns a `Result`, so leave early with `return Ok(());`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return;
    }
    hanoi(n - 1, src, dst, spr)?;
    dst.place_ring(src.take_ring()?)?;
    hanoi(n - 1, spr, src, dst)?;
    Ok(())
}
