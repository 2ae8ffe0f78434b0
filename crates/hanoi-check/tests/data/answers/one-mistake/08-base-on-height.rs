// expect: fail at 9, 12: the base case looks at the tower's height instead of n
use hanoi_towers::{RuleError, Tower};

fn move_one(a: &mut Tower, b: &mut Tower) -> Result<(), RuleError> {
    b.place_ring(a.take_ring()?)
}

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if src.sizes().len() == 1 {
        return move_one(src, dst);
    }
    hanoi(n - 1, src, dst, spr)?;
    move_one(src, dst)?;
    hanoi(n - 1, spr, src, dst)
}
