//! Tries 1 to 10 rings, and then small towers that stand on larger rings.

use ex08::hanoi;
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn rings_move_one_at_a_time_in_the_fewest_moves() {
    tutor::examine(|exam| {
        exam.require_recursion("hanoi")?;
        exam.check_towers("hanoi", &hanoi)
    });
}
