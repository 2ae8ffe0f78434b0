// expect: error[no-recursion]
use hanoi_towers::{RuleError, Tower};

fn either_way(a: &mut Tower, b: &mut Tower) -> Result<(), RuleError> {
    if a.top().unwrap_or(u32::MAX) < b.top().unwrap_or(u32::MAX) {
        b.place_ring(a.take_ring()?)
    } else {
        a.place_ring(b.take_ring()?)
    }
}

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    for i in 1..2_u64.pow(n) {
        match (i % 3, n % 2) {
            (1, 1) | (2, 0) => either_way(src, dst)?,
            (1, 0) | (2, 1) => either_way(src, spr)?,
            _ => either_way(spr, dst)?,
        }
    }
    Ok(())
}
