// success-is-returned-as-ok: `Ok` alone is not a result yet; give it the empty value: `Ok(())`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok;
    }
    hanoi(n - 1, src, dst, spr)?;
    let ring = src.pop();
    dst.place_ring(&ring)?;
    hanoi(n - 1, spr, src, dst)?
}
