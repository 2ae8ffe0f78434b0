//! Tries 1 to 7 disks in both directions, and then none.

use ex14::end_to_end;
use hanoi_check::tutor::{self, Rules};

hanoi_check::cap_memory!();

/// OEIS A024023, from one disk.
const FEWEST: [usize; 7] = [2, 8, 26, 80, 242, 728, 2186];

#[test]
fn tower_crosses_without_skipping_the_middle_peg() {
    tutor::examine(|exam| {
        for (n, fewest) in (1..).zip(FEWEST) {
            for (fr, to) in [(1, 3), (3, 1)] {
                let rules = Rules::tower(n, fr, to)
                    .only("a disk may only move to the next peg", |a, b| a.abs_diff(b) == 1)
                    .fewest(fewest);
                let shown = format!("end_to_end({n}, {fr}, {to})");
                exam.check_rules(shown, || end_to_end(n, fr, to), &rules)?;
            }
        }
        exam.check_no_disks("end_to_end(0, 1, 3)", || end_to_end(0, 1, 3), Vec::new())
    });
}
