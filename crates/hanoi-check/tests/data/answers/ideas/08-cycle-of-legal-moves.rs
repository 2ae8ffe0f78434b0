// expect: error[no-recursion]
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let towers = [src, spr, dst];
    let pairs = if n % 2 == 0 { [(0, 1), (0, 2), (1, 2)] } else { [(0, 2), (0, 1), (1, 2)] };
    for step in 0..(1usize << n) - 1 {
        let (mut a, mut b) = pairs[step % 3];
        if towers[a].top().unwrap_or(u32::MAX) > towers[b].top().unwrap_or(u32::MAX) {
            (a, b) = (b, a);
        }
        let ring = towers[a].take_ring()?;
        towers[b].place_ring(ring)?;
    }
    Ok(())
}
