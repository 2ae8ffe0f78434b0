//! Tries 1 to 10 disks, and the pegs in every order.

use ex04::hanoi;
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn text_moves_any_tower_in_the_fewest_moves() {
    tutor::examine(|exam| {
        exam.require_recursion("hanoi")?;
        exam.check_text("hanoi", &hanoi)
    });
}
