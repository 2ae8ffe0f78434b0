// success-is-returned-as-ok: `?` unpacks the last call's `Result` and leaves nothing to return; end that line with `;` and add `Ok(())`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr)?;
    let ring = src.take_ring()?;
    dst.place_ring(ring)?;
    hanoi(n - 1, spr, src, dst)?
}
