//! Tries the count for every size up to 64, and then the moves, with the pegs in seeded orders.

use ex16::{fewest_moves, four_pegs};
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam, Rules};

hanoi_check::cap_memory!();

#[test]
fn four_pegs_take_the_fewest_moves_up_to_64_disks() {
    tutor::examine(|exam| {
        // From UVa problem 10254.
        assert_eq!(fewest(64), 18433);
        exam.ask_at_limit("How often does your code work out the answer for the same size?");
        for n in 1..=64 {
            check_count(exam, n)?;
        }
        exam.check_no_disks("fewest_moves(0)", || fewest_moves(0), 0)?;

        let mut random = tutor::seeded();
        for n in (1..=16).chain([23, 37, 64]) {
            let mut pegs = [1, 4, 2, 3];
            for _ in 0..if n <= 6 { 8 } else { 2 } {
                check_moves(exam, n, pegs)?;
                pegs.sort_by_cached_key(|_| random.u32(..));
            }
        }
        exam.check_no_disks("four_pegs(0, 1, 4, 2, 3)", || four_pegs(0, 1, 4, 2, 3), Vec::new())
    });
}

/// OEIS A007664: one disk adds 1 move, the next two add 2 each, the next three 4 each, and so on.
fn fewest(n: u32) -> u64 {
    let added = (0..).flat_map(|power: usize| vec![1 << power; power + 1]);
    added.take(n as usize).sum::<u64>()
}

fn check_count(exam: &mut Exam, n: u32) -> Result<(), Report> {
    let outcome = exam.check_value(n, format!("fewest_moves({n})"), || fewest_moves(n), fewest(n));
    exam.or_smaller_call(outcome, |exam, call| {
        let fewer = call.of("fewest_moves")?.argument(0)?;
        (fewer < n).then(|| check_count(exam, fewer))
    })
}

fn check_moves(exam: &mut Exam, n: u32, [fr, to, h1, h2]: [u8; 4]) -> Result<(), Report> {
    let rules = Rules::tower(n, fr, to).with_four_pegs().fewest(fewest(n) as usize);
    let shown = format!("four_pegs({n}, {fr}, {to}, {h1}, {h2})");
    let outcome = exam.check_rules(shown, || four_pegs(n, fr, to, h1, h2), &rules);
    exam.or_smaller_call(outcome, |exam, call| {
        let fewer = call.of("four_pegs")?.argument(0).filter(|&fewer| fewer < n)?;
        let pegs = [call.argument(1)?, call.argument(2)?, call.argument(3)?, call.argument(4)?];
        (1..=4).all(|peg| pegs.contains(&peg)).then(|| check_moves(exam, fewer, pegs))
    })
}
