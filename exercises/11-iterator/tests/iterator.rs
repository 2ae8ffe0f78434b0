//! Tries 1 to 10 disks, then none, and then the start of each size up to 64.

use ex11::moves;
use hanoi_check::tutor::{self, PEG_ORDERS};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn moves_come_in_order_and_only_when_asked_for() {
    tutor::examine(|exam| {
        // An iterator that never ends is cut off well past the right length.
        exam.check_moves("moves", &|n, fr, to, h| moves(n, fr, to, h).take(8 << n).collect())?;
        exam.check_no_disks("moves(0, 1, 3, 2).next()", || moves(0, 1, 3, 2).next(), None)?;

        exam.ask_at_limit("Does your code work out all the moves first? What does one move need?");
        for (n, &[fr, to, h]) in (11..=64).zip(PEG_ORDERS.iter().cycle()) {
            let start = |n: u32| moves(n, fr, to, h).take(127).collect::<Vec<(u8, u8)>>();
            let judge = |first: Vec<(u8, u8)>| {
                // A tower starts as a smaller one does, if both sizes are even or both are odd.
                if first == start(8 + n % 2) {
                    return Ok(());
                }
                Err(Report::new(
                    Mistake::WrongValue,
                    format!("{n} disks start with the wrong moves"),
                )
                .ask("Does your code count the moves? Does that number fit in its type?"))
            };
            exam.check(n, format!("moves({n}, {fr}, {to}, {h}).take(127)"), || start(n), judge)?;
        }
        Ok(())
    });
}
