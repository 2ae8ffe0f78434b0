//! Tries the four versions in turn, and stops at the first that is still wrong.

use ex05::{hanoi_a, hanoi_b, hanoi_c, hanoi_d};
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn all_four_versions_are_repaired() {
    tutor::examine(|exam| {
        exam.check_text("hanoi_a", &hanoi_a)?;
        exam.check_text("hanoi_b", &hanoi_b)?;
        exam.check_text("hanoi_c", &hanoi_c)?;
        exam.check_text("hanoi_d", &hanoi_d)?;
        exam.check_no_disks("hanoi_d(0, 1, 3, 2)", || hanoi_d(0, 1, 3, 2), String::new())
    });
}
