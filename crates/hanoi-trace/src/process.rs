//! Runs a program within limits on its time and its output.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{iter, thread};

/// For each of stdout and stderr. Far more than a print in every call comes to.
pub const OUTPUT_LIMIT: usize = 16 << 20;

/// Why a program was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Its time was up.
    Time,
    /// It wrote [`OUTPUT_LIMIT`] bytes.
    Output,
}

/// What a program wrote before it ended.
#[derive(Debug)]
pub struct Ended {
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
    /// `None` if it ended by itself.
    pub limit: Option<Limit>,
}

/// Runs `command` until it ends or meets a limit. Its standard input stays open, and empty.
///
/// # Errors
///
/// If it can't be started.
pub fn run(command: &mut Command, time: Duration) -> io::Result<Ended> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;

    let (sender, receiver) = mpsc::channel();
    let pipes: [Box<dyn Read + Send>; 2] = [
        Box::new(child.stdout.take().expect("stdout is piped")),
        Box::new(child.stderr.take().expect("stderr is piped")),
    ];
    for (index, mut pipe) in pipes.into_iter().enumerate() {
        let sender = sender.clone();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = pipe.by_ref().take(OUTPUT_LIMIT as u64).read_to_end(&mut bytes);
            // The pipe goes along, and so stays open: closing it would make `println!` panic.
            let _ = sender.send((index, bytes, pipe));
        });
    }

    // A stream ends when the program does, or at the output limit.
    let start = Instant::now();
    let first = receiver.recv_timeout(time).ok();
    let limit = match &first {
        None => Some(Limit::Time),
        Some((_, bytes, _)) if bytes.len() == OUTPUT_LIMIT => Some(Limit::Output),
        Some(_) => None,
    };
    child.kill()?;
    child.wait()?;

    // A process that the program started could hold a pipe open, so don't wait for ever.
    let grace = time.saturating_sub(start.elapsed()).max(Duration::from_secs(2));
    let rest = iter::from_fn(|| receiver.recv_timeout(grace).ok());
    let mut streams = [String::new(), String::new()];
    for (index, bytes, _) in first.into_iter().chain(rest).take(2) {
        streams[index] = String::from_utf8_lossy(&bytes).into_owned();
    }
    let [stdout, stderr] = streams;
    Ok(Ended { stdout, stderr, limit })
}
