// a-variable-is-declared-with-let: A variable is declared with `let ring = ...`, not with its type first.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if (n > 1) {
        hanoi(n - 1, src, dst, spr);
    }
    Ring ring = src.take_ring();
    dst.place_ring(ring);
    if (n > 1) {
        hanoi(n - 1, spr, src, dst);
    }
}
