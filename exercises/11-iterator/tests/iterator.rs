//! Tries 1 to 10 disks, then none, and then the start of 64.

use ex11::moves;
use hanoi_check::{Mistake, Report, tutor};

hanoi_check::cap_memory!();

#[test]
fn moves_come_in_order_and_only_when_asked_for() {
    tutor::examine(|exam| {
        // An iterator that never ends is cut off well past the right length.
        exam.check_moves("moves", &|n, fr, to, h| moves(n, fr, to, h).take(8 << n).collect())?;
        exam.check_no_disks("moves(0, 1, 3, 2).next()", || moves(0, 1, 3, 2).next(), None)?;

        exam.ask_at_limit("Does your code work out all the moves first? What does one move need?");
        // A tower starts as any smaller one does whose size is also even.
        let start = |n: u32| moves(n, 1, 3, 2).take(1023).collect::<Vec<(u8, u8)>>();
        exam.check(
            64,
            "moves(64, 1, 3, 2).take(1023)",
            || start(64),
            |first| {
                if first == start(10) {
                    return Ok(());
                }
                Err(Report::new(Mistake::WrongValue, "64 disks start with the wrong moves")
                    .ask("Does your code count the moves? Does that number fit in its type?"))
            },
        )
    });
}
