//! Tries 1 to 10 disks, then none, and then the start of 64.

use ex11::moves;
use hanoi_check::{Mistake, Report, tutor};

hanoi_check::cap_memory!();

#[test]
fn moves_come_in_order_and_only_when_asked_for() {
    tutor::examine(|exam| {
        exam.ask_at_limit("Does each job that you take off the stack put only smaller ones on it?");
        // An iterator that never ends is cut off well past the right length.
        let collect = |n: u32, fr: u8, to: u8, h: u8| moves(n, fr, to, h).take(8 << n).collect();
        exam.check_moves("moves", &collect).map_err(|report| match report.mistake() {
            Mistake::StepOrder => report.ask("In which order does a stack hand back three jobs?"),
            Mistake::MissingStep => report.ask(
                "Are all three jobs pushed? Does `next` go on popping until it meets a move, and \
                 then `return` that move?",
            ),
            _ => report,
        })?;
        exam.check_no_disks("moves(0, 1, 3, 2).next()", || moves(0, 1, 3, 2).next(), None)?;

        let question = "Does your code work out all the moves first? What is needed for just one?";
        exam.ask_at_limit(question);
        // A tower starts as any smaller one does whose size is also even.
        let right: Vec<(u8, u8)> = exam.call("moves(10, 1, 3, 2)", || collect(10, 1, 3, 2))?;
        let first = || moves(64, 1, 3, 2).take(1023).collect::<Vec<(u8, u8)>>();
        let first = exam.call("moves(64, 1, 3, 2).take(1023)", first);
        if first.map_err(|panic| panic.ask(question))? != right {
            return Err(Report::new(Mistake::WrongValue, "64 disks start with the wrong moves")
                .ask("Does your code count the moves? Does that number fit in its type?"));
        }
        Ok(())
    });
}
