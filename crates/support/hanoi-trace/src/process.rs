//! Runs a program within limits on its time and its output.

use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// For each of stdout and stderr. Far more than a print in every call comes to.
pub const OUTPUT_LIMIT: usize = 16 << 20;

const POLL: Duration = Duration::from_millis(1);

/// A process that the program has started could hold a pipe open. It is waited for this long.
const GRACE: Duration = Duration::from_secs(3);

/// Called over and over while a program runs. An error from it ends the wait.
pub type Meanwhile<'a> = &'a mut dyn FnMut() -> io::Result<()>;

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
    /// Whether its exit status was 0.
    pub succeeded: bool,
}

/// Runs `command` until it ends or meets a limit. Its standard input stays open, and empty.
///
/// # Errors
///
/// If it can't be started.
pub fn run(command: &mut Command, time: Duration) -> io::Result<Ended> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    follow(&mut child, time, &mut || Ok(()))
}

/// Like [`run`], for a program that has been started with pipes for both its outputs.
///
/// # Errors
///
/// Those of `meanwhile`. The program then goes on running.
pub fn follow(child: &mut Child, time: Duration, meanwhile: Meanwhile<'_>) -> io::Result<Ended> {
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
    let mut streams = Vec::new();
    let start = Instant::now();
    let limit = loop {
        streams.extend(receiver.recv_timeout(POLL));
        if child.try_wait()?.is_some() {
            break None;
        } else if streams.iter().any(|(_, bytes, _)| bytes.len() == OUTPUT_LIMIT) {
            break Some(Limit::Output);
        } else if start.elapsed() > time {
            break Some(Limit::Time);
        }
        meanwhile()?;
    };
    child.kill()?;
    let succeeded = child.wait()?.success();

    for _ in streams.len()..2 {
        streams.extend(receiver.recv_timeout(GRACE));
    }
    let mut texts = [String::new(), String::new()];
    for (index, bytes, _) in streams {
        texts[index] = String::from_utf8_lossy(&bytes).into_owned();
    }
    let [stdout, stderr] = texts;
    Ok(Ended { stdout, stderr, limit, succeeded })
}
