// a-tower-has-methods-of-its-own: A Tower is not a list, and its methods are `take_ring` and `place_ring`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        dst.append(src.pop())
    } else {
        hanoi(n-1, src, dst, spr);
        dst.append(src.pop());
        hanoi(n-1, spr, src, dst)
    }
}
