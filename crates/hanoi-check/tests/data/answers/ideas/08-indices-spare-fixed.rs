// expect: fail at 10: the spare's index is worked out as if the towers were numbered from 1, but they are numbered from 0
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

fn shift(k: u32, towers: &mut [&mut Tower; 3], a: usize, b: usize) -> Result<(), RuleError> {
    if k == 0 {
        return Ok(());
    }
    let other = 6 - a - b;
    shift(k - 1, towers, a, other)?;
    let ring = towers[a].take_ring()?;
    towers[b].place_ring(ring)?;
    shift(k - 1, towers, other, b)
}

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    shift(n, &mut [src, spr, dst], 0, 2)
}
