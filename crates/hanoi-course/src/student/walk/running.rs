//! Runs a traced program within its limits, and says how it has ended.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

use hanoi_cli::command::notice;
use hanoi_cli::signals;
use hanoi_cli::terminal::has_keyboard;
use hanoi_cli::text::{printable, printable_lines, shortened};
use hanoi_trace::probe::MAX_VALUE;
use hanoi_trace::process::{self, Clock, Ended, Limit, OUTPUT_LIMIT, Streams};
use hanoi_trace::{Kind, Source, Style, Trace, written};
use tempfile::NamedTempFile;

use super::memory::{MEMORY_LIMIT, MemoryWatch};

const RUN_TIME: Duration = Duration::from_secs(10);

/// Of what is piped in, this many bytes are kept.
const MAX_INPUT: u64 = 16 << 20;

/// What has been piped in. It is read once, and given to the program again after each edit.
#[derive(Default)]
pub(super) struct KeptInput(OnceLock<NamedTempFile>);

impl KeptInput {
    fn open(&self) -> io::Result<Stdio> {
        if let Some(kept) = self.0.get() {
            return Ok(kept.reopen()?.into());
        }
        let mut kept = NamedTempFile::new()?;
        io::copy(&mut io::stdin().take(MAX_INPUT), &mut kept)?;
        Ok(self.0.get_or_init(|| kept).reopen()?.into())
    }
}

pub(super) fn reads_input(source: &Source) -> bool {
    source.all(Kind::Call).any(|call| call.name() == "stdin")
}

/// Runs the program of this `source` in the user's folder. One that reads the keyboard has no limit
/// on its time, and what it prints is shown whenever it falls silent.
pub(super) fn run(
    mut program: Command,
    source: &Source,
    input: Option<&KeptInput>,
) -> io::Result<Ended> {
    let asks = reads_input(source) && has_keyboard();
    if asks {
        notice("the program reads the keyboard, so type its input now");
    } else if let Some(input) = input.filter(|_| reads_input(source)) {
        program.stdin(input.open()?);
    }
    follow(&mut program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?, asks)
}

/// Waits until the program ends or meets a limit. If it `asks` for input, its prompts are shown.
pub(super) fn follow(child: &mut Child, asks: bool) -> io::Result<Ended> {
    let mut memory = MemoryWatch::new(child);
    let mut last_size = 0;
    let mut shown_size = 0;
    let mut shown_text = 0;
    let mut meanwhile = |streams: &Streams| {
        let size = streams[0].len() + streams[1].len();
        if asks && size == last_size && size > shown_size {
            let [stdout, stderr] = streams.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
            let printed = Trace::read(&stdout, &stderr).printed();
            write!(io::stderr(), "{}", printable_lines(printed.get(shown_text..).unwrap_or("")))?;
            shown_size = size;
            shown_text = printed.len();
        }
        last_size = size;
        signals::check()?;
        Ok(memory.is_over_limit().then_some(Limit::Memory))
    };
    let clock = Clock::FromFirstOutput(if asks { Duration::MAX } else { RUN_TIME });
    let ended = process::follow(child, clock, &mut meanwhile);
    // After an error it may still be running. If it has ended, there is nothing to do.
    let _ = child.kill().and_then(|()| child.wait());
    signals::check().and(ended)
}

pub(super) fn ending(trace: &Trace, ended: &Ended, call: Option<&str>) -> String {
    let answer = trace.answer().map(|answer| written(answer, Style::Outline, MAX_VALUE));
    match (ended.limit, call.zip(answer.as_deref())) {
        (Some(Limit::Time), _) => {
            format!("The trace stops here, at its limit of {} seconds.", RUN_TIME.as_secs())
        }
        (Some(Limit::Output), _) => {
            format!("The trace stops here, at its limit of {} MiB of output.", OUTPUT_LIMIT >> 20)
        }
        (Some(Limit::Memory), _) => {
            format!("The trace stops here, at its limit of {} MiB of memory.", MEMORY_LIMIT >> 20)
        }
        (Some(Limit::Stack), _) => "The trace stops here: the program's stack is full.".to_string(),
        (_, Some((call, answer))) if answer != "()" => {
            format!("The value of {} is {}.", printable(call), shortened(answer, 200))
        }
        _ if ended.succeeded => "The program ends.".to_string(),
        _ => "The program ends with a failure.".to_string(),
    }
}
