// expect: pass
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let (mut here, mut free) = (src, spr);
    for above in (0..n).rev() {
        if above > 0 {
            hanoi(above, here, dst, free)?;
        }
        dst.place_ring(here.take_ring()?)?;
        std::mem::swap(&mut here, &mut free);
    }
    Ok(())
}
