// a-tower-has-methods-of-its-own: A `Tower` is not a list; its methods are `place_ring` and `take_ring`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n > 0 {
        hanoi(n - 1, src, dst, spr)?;
        dst.append(src.pop());
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
