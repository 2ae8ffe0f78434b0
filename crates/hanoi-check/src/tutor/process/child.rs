//! The child process, in which the student's code runs.

use std::{env, io, process, thread};

use hanoi_trace::json::Json;
use hanoi_trace::probe;

use super::message::{Failure, Message, TASK_VARIABLE, Task};
use crate::tutor::demand::Demand;
use crate::tutor::exam::{Check, Exam};
use crate::tutor::purpose::{Cut, Deepest, Purpose, Survey, Tracing, Trial};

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
            Task::Verdict => run(check, &mark, Purpose::Verdict),
            Task::Survey(sizes) => run(check, &mark, Purpose::Survey(Survey { sizes })),
            Task::Trace(case) => run(check, &mark, Purpose::Trace(Tracing { case, rules: None })),
            Task::Deepest(case) => run(check, &mark, Purpose::Deepest(Deepest { case, log: None })),
            Task::Cut(demand) => run_cut(check, &mark, demand),
            Task::Count => {
                probe::count_calls();
                run(check, &mark, Purpose::Count);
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

/// Runs the test, and says how it has ended.
fn run(check: Check, mark: &str, purpose: Purpose) {
    let mut exam = Exam { mark: Some(mark.to_string()), purpose, ..Exam::default() };
    let outcome = on_own_thread(STACK_SIZE, || exam.run(check));
    Message::Method(exam.demands.all()).send(mark);
    if let Purpose::Deepest(Deepest { log: Some(log), .. }) = exam.purpose {
        Message::Log(log).send(mark);
    }
    match outcome {
        Ok(()) => Message::Passed.send(mark),
        Err(failure) => Message::Failed(*failure).send(mark),
    }
}

/// What the cut has done counts, and not how the test ends.
fn run_cut(check: Check, mark: &str, demand: Demand) {
    if let Some(smaller) = &demand.smaller {
        probe::always_cut(smaller);
    }
    probe::set_blank_bool(demand.blank_bool);
    let mut exam = Exam { purpose: Purpose::Cut(Cut::new(demand)), ..Exam::default() };
    let _ = on_own_thread(probe::MAX_STACK + STACK_SIZE, || exam.run(check));
    if let Purpose::Cut(cut) = exam.purpose {
        Message::Cut(cut.effect).send(mark);
    }
}

/// How a trial has ended.
struct Tried {
    failure: Option<Box<Failure>>,
    steps: u64,
    most_fuel: u64,
}

fn run_trial(check: Check, edits: &[usize], trial: Trial) -> Tried {
    let mut exam = Exam { purpose: Purpose::Trial(trial), ..Exam::default() };
    let outcome = on_own_thread(probe::MAX_STACK + STACK_SIZE, || {
        probe::choose(edits);
        exam.run(check)
    });
    let Purpose::Trial(trial) = exam.purpose else { unreachable!("an exam keeps its purpose") };
    Tried { failure: outcome.err(), steps: trial.steps(exam.cases), most_fuel: trial.fuel.most }
}

/// Says for each trial how far the test gets. Most fail `case` again, so that is tried first.
fn try_edits(check: Check, mark: &str, case: usize, trials: &[Vec<usize>], mut steps_left: u64) {
    let unedited = run_trial(check, &[], Trial::new(None, 0));
    for edits in trials {
        let mut tried = run_trial(check, edits, Trial::new(Some(case), unedited.most_fuel));
        let mut steps = tried.steps;
        if tried.failure.as_ref().is_none_or(|failure| failure.case > case) {
            tried = run_trial(check, edits, Trial::new(None, 0));
            steps += tried.steps;
        }
        Message::Tried(tried.failure.map(|failure| (failure.case, failure.call)), steps).send(mark);
        steps_left = steps_left.saturating_sub(steps);
        if steps_left == 0 {
            return;
        }
    }
}
