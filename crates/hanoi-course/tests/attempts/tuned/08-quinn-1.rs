// an-option-has-to-be-opened: `top` only reports the top ring's size; use `take_ring()?` to get a ring that you can place.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        let ring = src.top();
        dst.place_ring(ring)?
    } else {
        hanoi(n - 1, src, dst, spr)?;
        dst.place_ring(src.take_ring)?;
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(());
}
