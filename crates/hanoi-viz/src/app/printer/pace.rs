//! What happens between two steps: nothing, a pause, or a wait for a key.

use std::io::{self, BufRead, Read, Write};
use std::thread;
use std::time::Duration;

use hanoi_cli::keys::{self, Input, KeyCode, RawMode};
use hanoi_cli::signals;
use hanoi_cli::terminal;
use hanoi_walk::Direction;

/// What the user wants after a step.
pub(crate) enum NextStep {
    Forward,
    Back,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    AtOnce,
    /// At once too, but Ctrl-C becomes an error, so that a half-written file can be removed.
    UntilInterrupted,
    Delay(Duration),
    Enter,
}

impl Pace {
    /// Waits until the next step is due.
    pub fn wait(self, out: &mut dyn Write) -> io::Result<NextStep> {
        match self {
            Pace::AtOnce => Ok(NextStep::Forward),
            Pace::UntilInterrupted => signals::check().map(|()| NextStep::Forward),
            Pace::Delay(delay) => {
                out.flush()?;
                thread::sleep(delay);
                Ok(NextStep::Forward)
            }
            Pace::Enter => {
                out.flush()?;
                if terminal::has_keyboard() { wait_for_key() } else { wait_for_line() }
            }
        }
    }
}

fn wait_for_key() -> io::Result<NextStep> {
    // In raw mode a key comes at once, and a clicker's keys are not echoed.
    let _raw_mode = RawMode::start()?;
    write!(io::stderr(), "Enter: next, b: back, q: quit ")?;
    let next_step = loop {
        match keys::next(Duration::MAX)? {
            Input::Key(KeyCode::Esc) | Input::Quit => break NextStep::Quit,
            Input::Key(key) => match Direction::of_key(key) {
                Some(Direction::Forward) => break NextStep::Forward,
                Some(Direction::Back) => break NextStep::Back,
                None => {}
            },
            Input::Nothing => {}
        }
    };
    write!(io::stderr(), "\r\n")?;
    Ok(next_step)
}

fn wait_for_line() -> io::Result<NextStep> {
    let mut input = io::stdin().lock();
    // Only the start of a line matters, so a line with no end can't fill the memory.
    let mut answer = Vec::new();
    input.by_ref().take(80).read_until(b'\n', &mut answer)?;
    if answer.len() == 80 && !answer.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let word = answer.trim_ascii().to_ascii_lowercase();
    if answer.is_empty() || word == b"q" || word == b"quit" {
        return Ok(NextStep::Quit);
    }
    Ok(NextStep::Forward)
}
