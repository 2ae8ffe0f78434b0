//! Tries every number of disks from 1 to 64, and then none.

use ex03::count_moves;
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn count_is_right_from_no_disks_to_64() {
    tutor::examine(|exam| {
        exam.expect_recursion("count_moves");
        for n in 1..=64 {
            // OEIS A000225. In binary, it is `n` ones.
            let right = u64::MAX >> (64 - n);
            exam.check_value(n, format!("count_moves({n})"), || count_moves(n), right)?;
        }
        exam.check_no_disks("count_moves(0)", || count_moves(0), 0)
    });
}
