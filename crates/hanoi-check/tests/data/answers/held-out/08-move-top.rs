// expect: fail at 14: the middle step gives `move_top` its towers the wrong way round
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    match n {
        1 => move_top(dst, src),
        more => {
            hanoi(more - 1, src, dst, spr)?;
            move_top(src, dst)?;
            hanoi(more - 1, spr, src, dst)
        }
    }
}

fn move_top(onto: &mut Tower, off: &mut Tower) -> Result<(), RuleError> {
    onto.place_ring(off.take_ring()?)
}
