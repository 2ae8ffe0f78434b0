// a-tower-has-methods-of-its-own: A `Tower` is not a `Vec` and has no `pop`; use `take_ring()?`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, src, dst, spr)?;
    let ring = src.pop();
    dst.place_ring(&ring)?;
    hanoi(n - 1, spr, src, dst)?
}
