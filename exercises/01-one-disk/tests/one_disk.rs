//! Tries every pair of pegs.

use ex01::one_disk;
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn one_disk_goes_straight_to_its_goal() {
    tutor::examine(|exam| {
        let shown = |fr: u8, to: u8, _: u8| format!("one_disk({fr}, {to})");
        exam.check_one_size(1, &shown, &|fr, to, _| one_disk(fr, to))
    });
}
