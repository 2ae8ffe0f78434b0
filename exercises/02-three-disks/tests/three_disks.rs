//! Tries two disks and then three, with the pegs in every order.

use ex02::{three_disks, two_disks};
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn two_disks_and_three_reach_their_goal() {
    tutor::examine(|exam| {
        exam.require_call("three_disks", "two_disks");
        exam.check_one_size(2, &|fr, to, h| format!("two_disks({fr}, {to}, {h})"), &two_disks)?;
        exam.check_one_size(3, &|fr, to, h| format!("three_disks({fr}, {to}, {h})"), &three_disks)
    });
}
