//! Tries the moves, then the disks' numbers, and then the start of 64 disks.

use std::panic::resume_unwind;

use ex10::hanoi;
use hanoi_check::tutor::{self, Exam};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn each_move_is_announced_as_it_is_made() {
    tutor::examine(|exam| {
        exam.check_moves("hanoi", &|n, fr, to, h| {
            let mut moves = Vec::new();
            hanoi(n, fr, to, h, &mut |_, from, to| moves.push((from, to)));
            moves
        })?;
        (1..=8).try_for_each(|n| check_disks(exam, n))?;
        check_first_move_comes_at_once(exam)
    });
}

fn check_disks(exam: &mut Exam, n: u32) -> Result<(), Report> {
    let mut disks = Vec::new();
    let shown = format!("hanoi({n}, 1, 3, 2, on_move)");
    exam.call(shown, || hanoi(n, 1, 3, 2, &mut |disk, _, _| disks.push(disk)))?;
    for (number, disk) in (1_u32..).zip(disks) {
        // OEIS A001511.
        let right = number.trailing_zeros() + 1;
        if disk != right {
            let headline = format!("move {number} names disk {disk}, but it moves disk {right}");
            return Err(Report::new(Mistake::WrongValue, headline)
                .ask("Disk 1 is the smallest. Which disk does a call for `n` disks move itself?"));
        }
    }
    Ok(())
}

fn check_first_move_comes_at_once(exam: &mut Exam) -> Result<(), Report> {
    let question = "Does your code collect the moves first? How soon could it announce the first?";
    exam.ask_at_limit(question);
    let mut announced = false;
    let outcome = exam.call("hanoi(64, 1, 3, 2, on_move), up to its first move", || {
        hanoi(64, 1, 3, 2, &mut |_, _, _| {
            announced = true;
            // The other moves would take centuries, so this leaves the way that a panic does.
            resume_unwind(Box::new(()));
        });
    });
    match outcome {
        _ if announced => Ok(()),
        Err(panic) => Err(panic.ask(question)),
        Ok(()) => Err(Report::new(Mistake::Unsolved, "no move is announced").ask(question)),
    }
}
