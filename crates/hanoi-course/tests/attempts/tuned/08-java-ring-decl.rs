// a-variable-is-declared-with-let: Declare the variable with `let r = ...`, not with its type in front.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if (n == 1) {
        Ring r = src.takeRing();
        dst.placeRing(r);
        return;
    }
    hanoi(n - 1, src, dst, spr);
    hanoi(1, src, spr, dst);
    hanoi(n - 1, spr, src, dst);
}
