// a-name-is-not-known: `shift` is only an example in the README, so define it in this file or take and place the ring directly.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        shift(src, dst)?;
    } else {
        hanoi(n-1, src, dst, spr)?;
        shift(src, dst)?;
        hanoi(n-1, spr, src, dst)?;
    }
    Ok(())
}
