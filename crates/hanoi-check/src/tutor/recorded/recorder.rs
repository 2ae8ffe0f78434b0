//! Runs the `main` of an author's file, and notes the calls that it leads to.
//!
//! `hanoi-course add` puts a call of [`enter`] at the start of each function of the solution.

use std::collections::HashSet;
use std::process::{self, ExitCode, Termination};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use hanoi_cli::text::excerpt;

use super::function::Function;
use super::table::{self, Case, Input};
use crate::tutor::exchange::{Refusal, Reply};
use crate::tutor::panic;

/// `main` makes at most this many different calls.
const MAX_CASES: usize = 5000;

/// The cases lead to at most this many calls in all. A student's code may be slower than the
/// solution, and still has to end within the test's time.
const MAX_CALLS: usize = 1_000_000;

/// At most this many calls wait at once, so that a student's larger frames fit on the stack too.
const MAX_DEPTH: usize = 1000;

const MAX_TIME: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(10);

/// Of the solution's own calls in one case, only the first are noted.
const MAX_SMALLER_CALLS: usize = 200;

const SMALLER_INPUTS: &str = "check that it comes to an end. If it does, give it smaller inputs";

static RUN: LazyLock<Mutex<Run>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct Run {
    functions: &'static [Function],
    /// The line of `main`, and that of each of the `functions`.
    main_line: usize,
    lines: &'static [usize],
    /// The line of each function that is under way, and whether it is asked for.
    stack: Vec<(usize, bool)>,
    /// The case that is under way, and the depth of the stack before it.
    running: Option<(Case, usize)>,
    cases: Vec<Case>,
    known: HashSet<Input>,
    calls: usize,
    /// How often the clock has found the running case under way.
    polls: usize,
    is_over: bool,
}

/// A call is under way until this is dropped.
pub struct Entered(());

fn run() -> MutexGuard<'static, Run> {
    RUN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `main`, and replies with its calls of the `functions`, which start on these `lines`.
pub fn record<T: Termination>(
    main: fn() -> T,
    main_line: usize,
    functions: &'static [Function],
    lines: &'static [usize],
) {
    *run() = Run { functions, main_line, lines, ..Run::default() };
    run().expect_crash();
    thread::spawn(keep_time);
    let outcome = panic::catch(|| main().report());
    run().is_over = true;
    match outcome {
        Ok(code) if code == ExitCode::SUCCESS => {}
        Ok(_) => run().refuse("ends with an error"),
        Err(panic) => {
            let message = excerpt(&panic.message, 200);
            let mut refusal = run().refusal(&format!("panics: {message}"));
            // A panic in a standard function has its place in Rust's own source.
            if panic.file.ends_with("tests/draft.rs") {
                refusal.line = panic.place.0;
            }
            refusal.tip = "fix that, or leave this input out".to_string();
            return Reply::Refused(refusal).write_if_asked();
        }
    }
    let cases = mem::take(&mut run().cases);
    table::of(cases, functions, lines).map_or_else(Reply::Refused, Reply::Table).write_if_asked();
}

fn keep_time() {
    let start = Instant::now();
    while start.elapsed() < MAX_TIME {
        thread::sleep(POLL);
        let mut run = run();
        if run.running.is_some() && !run.is_over {
            run.polls += 1;
            // To fill the memory takes a while, and most cases are over before this.
            if run.polls == 1 {
                run.expect_crash();
            }
        }
    }
    run().refuse(&format!("has not ended after {} seconds", MAX_TIME.as_secs()));
}

/// Notes a call of the function on this `line`. If it is asked for, it comes with its index, and
/// with a way to get the texts of its arguments.
pub fn enter(line: usize, asked: Option<(usize, &dyn Fn() -> Vec<String>)>) -> Entered {
    let input = || asked.map(|(function, arguments)| Input { function, arguments: arguments() });
    let mut run = run();
    if !run.is_over {
        if run.running.is_none() {
            input().into_iter().for_each(|input| run.start_case(input));
        }
        run.stack.push((line, asked.is_some()));
        run.note_call(line, &input);
    }
    Entered(())
}

impl Drop for Entered {
    fn drop(&mut self) {
        let mut run = run();
        run.stack.pop();
        let depth = run.stack.len();
        // After a panic, the case stays for the message.
        let ended = run.running.take_if(|(_, start)| *start == depth && !thread::panicking());
        let Some((case, _)) = ended else { return };
        if run.known.insert(case.input.clone()) {
            run.cases.push(case);
        }
        if mem::take(&mut run.polls) > 0 {
            run.expect_crash();
        }
    }
}

impl Run {
    fn start_case(&mut self, input: Input) {
        if self.cases.len() == MAX_CASES && !self.known.contains(&input) {
            self.refuse(&format!("makes more than {MAX_CASES} different calls"));
        }
        self.running = Some((Case::new(input), self.stack.len()));
    }

    fn note_call(&mut self, line: usize, input: &dyn Fn() -> Option<Input>) {
        if self.stack.len() > MAX_DEPTH {
            self.refuse(&format!("has not ended when {MAX_DEPTH} calls are waiting"));
        }
        let Some((case, start)) = &mut self.running else { return };
        let stack = &self.stack[*start..];
        case.calls += 1;
        // A recursion inside another function that is asked for is that function's own.
        let first = stack.iter().position(|&(other, _)| other == line).unwrap_or(0);
        if stack[1..=first].iter().all(|&(_, is_asked)| !is_asked) {
            let nested = stack.iter().filter(|&&(other, _)| other == line).count();
            case.nested = case.nested.max(nested);
        }
        if stack.len() > 1 && case.smaller.len() < MAX_SMALLER_CALLS {
            case.smaller.extend(input());
        }
        self.calls += 1;
        if self.calls > MAX_CALLS {
            self.refuse(&format!("has not ended when {MAX_CALLS} calls have been made in all"));
        }
    }

    /// A process that ends at once can't say why. So this reply stands until a better one comes.
    fn expect_crash(&self) {
        let problem = "ends the program: it calls `exit`, or needs too much memory or output";
        Reply::Refused(self.refusal(problem)).write_if_asked();
    }

    fn refuse(&self, problem: &str) -> ! {
        Reply::Refused(self.refusal(problem)).write_if_asked();
        process::exit(1)
    }

    /// Says that the running case has this `problem`, or else that `main` has.
    fn refusal(&self, problem: &str) -> Refusal {
        let (line, call) = match &self.running {
            Some((Case { input, .. }, _)) => {
                (self.lines[input.function], self.functions[input.function].shown(&input.arguments))
            }
            None => (self.main_line, "main".to_string()),
        };
        Refusal::new(line, format!("`{}` {problem}", excerpt(&call, 100)), SMALLER_INPUTS)
    }
}
