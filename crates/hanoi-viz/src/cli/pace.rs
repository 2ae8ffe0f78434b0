//! What happens between two steps: nothing, a pause, or a wait for Enter.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::thread;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    AtOnce,
    Delay(Duration),
    Enter,
}

impl Pace {
    /// Waits until the next step is due. Returns `false` if the user has had enough.
    pub fn wait(self, out: &mut dyn Write) -> io::Result<bool> {
        match self {
            Pace::AtOnce => Ok(true),
            Pace::Delay(delay) => {
                out.flush()?;
                thread::sleep(delay);
                Ok(true)
            }
            Pace::Enter => {
                out.flush()?;
                wait_for_enter()
            }
        }
    }
}

fn wait_for_enter() -> io::Result<bool> {
    let mut input = io::stdin().lock();
    if input.is_terminal() {
        write!(io::stderr(), "Enter: next, q: quit ")?;
    }
    // Only the start of a line matters, so a line with no end can't fill the memory.
    let mut answer = Vec::new();
    input.by_ref().take(80).read_until(b'\n', &mut answer)?;
    if answer.len() == 80 && !answer.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let word = answer.trim_ascii().to_ascii_lowercase();
    Ok(!answer.is_empty() && word != b"q" && word != b"quit")
}
