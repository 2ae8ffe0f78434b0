//! Tries the moves, then the disks' numbers, and then the start of 64 disks.

use std::panic::resume_unwind;

use ex10::hanoi;
use hanoi_check::tutor::{self, Exam, PEG_ORDERS, Rules};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn each_move_is_announced_as_it_is_made() {
    tutor::examine(|exam| {
        exam.require_recursion("hanoi")?;
        exam.check_moves("hanoi", &|n, fr, to, h| {
            let mut moves = Vec::new();
            hanoi(n, fr, to, h, &mut |_, from, to| {
                tutor::note_move(from, to);
                moves.push((from, to));
            });
            moves
        })?;
        for (n, &[fr, to, h]) in (1..=10).zip(PEG_ORDERS.iter().cycle()) {
            let shown = format!("hanoi({n}, {fr}, {to}, {h}, on_move)");
            exam.on_towers(&Rules::tower(n, fr, to));
            exam.check(n, shown, || disks_named(n, [fr, to, h]), judge_disks)?;
        }
        check_first_move_comes_at_once(exam)
    });
}

fn disks_named(n: u32, [fr, to, h]: [u8; 3]) -> Vec<u32> {
    let mut disks = Vec::new();
    hanoi(n, fr, to, h, &mut |disk, from, to| {
        tutor::note_move(from, to);
        disks.push(disk);
    });
    disks
}

fn judge_disks(disks: Vec<u32>) -> Result<(), Report> {
    for (number, disk) in (1_u32..).zip(disks) {
        // OEIS A001511.
        let right = number.trailing_zeros() + 1;
        if disk != right {
            let headline = format!("move {number} names disk {disk}, but it moves disk {right}");
            return Err(Report::new(Mistake::WrongValue, headline)
                .about_move(number as usize)
                .ask("Disk 1 is the smallest. Which disk does a call for `n` disks move itself?"));
        }
    }
    Ok(())
}

fn check_first_move_comes_at_once(exam: &mut Exam) -> Result<(), Report> {
    let question = "Does your code collect the moves first? How soon could it announce the first?";
    exam.ask_at_limit(question);
    let mut announced = None;
    let outcome = exam.call("hanoi(64, 1, 3, 2, on_move), up to its first move", || {
        hanoi(64, 1, 3, 2, &mut |disk, from, to| {
            announced = Some((disk, from, to));
            // The other moves would take centuries, so this leaves the way that a panic does.
            resume_unwind(Box::new(()));
        });
    });
    let headline = match (announced, outcome) {
        (Some((1, 1, 2)), _) => return Ok(()),
        (Some(wrong), _) => format!("the first move of 64 disks is {wrong:?}, and not (1, 1, 2)"),
        (None, Err(panic)) => return Err(panic.ask(question)),
        (None, Ok(())) => "no move is announced".to_string(),
    };
    Err(Report::new(Mistake::WrongValue, headline).ask(question))
}
