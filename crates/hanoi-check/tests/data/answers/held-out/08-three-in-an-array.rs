// expect: pass
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    play(n, &mut [src, spr, dst], 0, 2)
}

fn play(n: u32, towers: &mut [&mut Tower; 3], a: usize, b: usize) -> Result<(), RuleError> {
    if n == 1 {
        return towers[a].take_ring().and_then(|ring| towers[b].place_ring(ring));
    }
    let c = 3 - a - b;
    [(n - 1, a, c), (1, a, b), (n - 1, c, b)]
        .into_iter()
        .try_for_each(|(rings, from, to)| play(rings, towers, from, to))
}
