// expect: pass
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let towers = [src, spr, dst];
    for (a, b) in plan(n, 0, 2) {
        let ring = towers[a].take_ring()?;
        towers[b].place_ring(ring)?;
    }
    Ok(())
}

fn plan(n: u32, a: usize, b: usize) -> Vec<(usize, usize)> {
    if n == 0 {
        return vec![];
    }
    let c = 3 - a - b;
    [plan(n - 1, a, c), vec![(a, b)], plan(n - 1, c, b)].concat()
}
