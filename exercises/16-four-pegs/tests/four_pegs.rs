//! Tries the count and then the moves, for 1 to 16 disks and for 64, and then for none.

use ex16::{fewest_moves, four_pegs};
use hanoi_check::tutor::{self, Rules};

hanoi_check::cap_memory!();

/// OEIS A007664, from one disk.
const FEWEST: [usize; 16] = [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161];

/// From UVa problem 10254.
const FEWEST_FOR_64: usize = 18433;

#[test]
fn four_pegs_take_the_fewest_moves_up_to_64_disks() {
    tutor::examine(|exam| {
        exam.ask_at_limit("How often does your code work out the answer for the same size?");
        let mut sizes: Vec<(u32, usize)> = (1..).zip(FEWEST).collect();
        sizes.push((64, FEWEST_FOR_64));

        for &(n, fewest) in &sizes {
            exam.check_value(n, format!("fewest_moves({n})"), || fewest_moves(n), fewest as u64)?;
        }
        exam.check_no_disks("fewest_moves(0)", || fewest_moves(0), 0)?;

        for &(n, fewest) in &sizes {
            for [fr, to, h1, h2] in [[1, 4, 2, 3], [3, 1, 4, 2]] {
                let rules = Rules::tower(n, fr, to).with_four_pegs().fewest(fewest);
                let shown = format!("four_pegs({n}, {fr}, {to}, {h1}, {h2})");
                exam.check_rules(shown, || four_pegs(n, fr, to, h1, h2), &rules)?;
            }
        }
        exam.check_no_disks("four_pegs(0, 1, 4, 2, 3)", || four_pegs(0, 1, 4, 2, 3), Vec::new())
    });
}
