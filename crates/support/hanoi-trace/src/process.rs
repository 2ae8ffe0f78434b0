//! Runs a program within limits on its time and its output.

use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{iter, thread};

/// For each of stdout and stderr. Far more than a print in every call comes to.
pub const OUTPUT_LIMIT: usize = 16 << 20;

const POLL: Duration = Duration::from_millis(1);

/// A process that the program has started could hold a pipe open. It is waited for this long.
const GRACE: Duration = Duration::from_secs(3);

/// More reads than this can't be left in the pipes of a program that has ended.
const LAST_CHUNKS: usize = 256;

/// Called over and over while a program runs. An error from it ends the wait.
pub type Meanwhile<'a> = &'a mut dyn FnMut() -> io::Result<()>;

/// What a program has written so far to its stdout, and to its stderr.
pub type Streams = [Vec<u8>; 2];

/// A system may scan a new program before its first start, and that is not the program's time.
const START_TIME: Duration = Duration::from_secs(60);

/// What the standard library prints as it ends a program whose stack is full.
pub const FULL_STACK_WORDS: &str = "has overflowed its stack";

/// The exit code with which Windows ends such a program, `STATUS_STACK_OVERFLOW`.
const FULL_STACK_CODE: i32 = 0xC000_00FD_u32 as i32;

/// How much time a program has.
#[derive(Clone, Copy, Debug)]
pub enum Clock {
    /// So much in all.
    FromStart(Duration),
    /// So much after its first output, by which it says that it runs.
    FromFirstOutput(Duration),
    /// So much after each output.
    FromEachOutput(Duration),
}

/// Why a program was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Its time was up.
    Time,
    /// It wrote [`OUTPUT_LIMIT`] bytes.
    Output,
    /// Its stack was full.
    Stack,
    /// It took too much memory, as the caller of [`follow`] has seen.
    Memory,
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
pub fn run(command: &mut Command, clock: Clock) -> io::Result<Ended> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    follow(&mut child, clock, &mut |_| Ok(None))
}

/// Like [`run`], for a program that has been started with pipes for both its outputs.
/// `meanwhile` is called over and over, with what they have given so far. It can stop the program
/// by naming a limit.
///
/// # Errors
///
/// Those of `meanwhile`. The program then goes on running.
pub fn follow(
    child: &mut Child,
    clock: Clock,
    meanwhile: &mut dyn FnMut(&Streams) -> io::Result<Option<Limit>>,
) -> io::Result<Ended> {
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(child.stdout.take().expect("stdout is piped"), 0, sender.clone());
    forward(child.stderr.take().expect("stderr is piped"), 1, sender);

    let mut streams = [Vec::new(), Vec::new()];
    let is_full = |streams: &Streams| streams.iter().any(|bytes| bytes.len() >= OUTPUT_LIMIT);
    let mut start = Instant::now();
    let mut time = if let Clock::FromStart(time) = clock { time } else { START_TIME };
    let limit = loop {
        match chunks.recv_timeout(POLL) {
            Ok((index, chunk)) => {
                let is_first = streams.iter().all(Vec::is_empty);
                if let (Clock::FromFirstOutput(left), true) | (Clock::FromEachOutput(left), _) =
                    (clock, is_first)
                {
                    start = Instant::now();
                    time = left;
                }
                streams[index].extend(chunk);
            }
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if is_full(&streams) {
            break Some(Limit::Output);
        } else if child.try_wait()?.is_some() {
            break None;
        } else if start.elapsed() > time {
            break Some(Limit::Time);
        } else if let Some(limit) = meanwhile(&streams)? {
            break Some(limit);
        }
    };
    child.kill()?;
    let status = child.wait()?;

    for (index, chunk) in iter::from_fn(|| chunks.recv_timeout(GRACE).ok()).take(LAST_CHUNKS) {
        streams[index].extend(chunk);
    }
    let [stdout, stderr] = streams
        .map(|bytes| String::from_utf8_lossy(&bytes[..bytes.len().min(OUTPUT_LIMIT)]).into_owned());
    let succeeded = status.success();
    let has_full_stack =
        status.code() == Some(FULL_STACK_CODE) || (!succeeded && stderr.contains(FULL_STACK_WORDS));
    let limit = if has_full_stack { Some(Limit::Stack) } else { limit };
    Ok(Ended { stdout, stderr, limit, succeeded })
}

/// Passes on what comes through `pipe` at once, so that none of it is lost if the pipe never ends.
fn forward(mut pipe: impl Read + Send + 'static, index: usize, to: SyncSender<(usize, Vec<u8>)>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if to.send((index, buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
}
