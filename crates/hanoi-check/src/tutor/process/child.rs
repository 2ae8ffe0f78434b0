//! The child process, in which the student's code runs.

use std::{env, io, process, thread};

use hanoi_trace::json::Json;
use hanoi_trace::probe;

use super::message::{Message, Purpose, TASK_VARIABLE, Task};
use crate::tutor::exam::{Check, Exam};

/// Room for thousands of calls, and the same on every system.
const STACK_SIZE: usize = 4 << 20;

/// In the child, this does its task and never returns.
pub(crate) fn take_over_if_asked(check: Check) {
    let order = env::var(TASK_VARIABLE).unwrap_or_default();
    let Some((mark, task)) = <(String, Task)>::decode(&order) else { return };
    // The supervisor holds the other end of stdin. However it ends, this read then ends too.
    let mut lifeline = io::stdin().lock();
    thread::spawn(move || {
        match task {
            Task::Run(purpose) => {
                let mut exam = Exam { mark: Some(mark.clone()), purpose, ..Exam::default() };
                match on_own_thread(STACK_SIZE, || exam.run(check)) {
                    Ok(()) => Message::Passed.send(&mark),
                    Err(failure) => Message::Failed(*failure).send(&mark),
                }
            }
            Task::Cut(demand) => {
                if let Some(smaller) = &demand.smaller {
                    probe::always_cut(smaller);
                }
                let mut exam = Exam { purpose: Purpose::Cut, cut: Some(demand), ..Exam::default() };
                // What the cut has done counts, and not how the test ends.
                let _ = on_own_thread(probe::MAX_STACK + STACK_SIZE, || exam.run(check));
                Message::Cut(exam.effect).send(&mark);
            }
            Task::Try { case, trials, steps } => try_edits(check, &mark, case, &trials, steps),
        }
        process::exit(0);
    });
    let _ = io::copy(&mut lifeline, &mut io::sink());
    process::exit(1)
}

/// A new thread also starts with nothing in the student's `thread_local!`s.
fn on_own_thread<T: Send>(stack: usize, work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(stack).spawn_scoped(scope, work);
        thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(|| process::exit(1))
    })
}

/// Says for each trial how far the test gets. Most fail `case` again, so that is tried first.
fn try_edits(check: Check, mark: &str, case: usize, trials: &[Vec<usize>], mut steps_left: u64) {
    let run = |edits: &[usize], purpose: Purpose, most_fuel: u64| {
        on_own_thread(probe::MAX_STACK + STACK_SIZE, || {
            probe::choose(edits);
            let mut exam = Exam { purpose, most_fuel, ..Exam::default() };
            (exam.run(check).err(), exam)
        })
    };
    let (_, unedited) = run(&[], Purpose::Trial, 0);
    for edits in trials {
        let (mut failure, first) = run(edits, Purpose::TrialOf(case), unedited.most_fuel);
        let mut steps = first.steps;
        if failure.as_ref().is_none_or(|failure| failure.case > case) {
            let whole;
            (failure, whole) = run(edits, Purpose::Trial, 0);
            steps += whole.steps;
        }
        Message::Tried(failure.map(|failure| (failure.case, failure.call)), steps).send(mark);
        steps_left = steps_left.saturating_sub(steps);
        if steps_left == 0 {
            return;
        }
    }
}
