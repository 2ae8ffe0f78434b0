//! Runs a command so that it can be stopped, along with every process that it has started.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use hanoi_towers::cli::refusal;
use hanoi_viz::app::signals;
use process_wrap::std::{StdChildWrapper, StdCommandWrap};

/// How much of each of a command's two streams is read.
const OUTPUT_LIMIT: u64 = 16 << 20;

const POLL: Duration = Duration::from_millis(3);

/// Called over and over while a command runs. An error from it stops the command.
pub type Meanwhile<'a> = &'a mut dyn FnMut() -> io::Result<()>;

pub struct Finished {
    /// `None` if it ran out of time.
    pub succeeded: Option<bool>,
    pub stdout: String,
    pub stderr: String,
}

/// Ends the command and its offspring on every way out of [`run`].
///
/// Only the command itself is ever waited for. On Windows each look at the whole job uses up one of
/// its notifications, and a later wait for the job could then last for ever.
struct Running(Box<dyn StdChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        // This fails when they have all ended already, which is just as good.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

pub fn run(
    mut command: Command,
    time_limit: Duration,
    meanwhile: Meanwhile<'_>,
) -> io::Result<Finished> {
    // A command in a group of its own never sees Ctrl-C. So Ctrl-C becomes an error here, and on
    // the way out that error ends the command.
    signals::check()?;
    // Files, because a pipe that nobody empties would block the command.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let program = command.get_program().to_owned();
    let mut command = StdCommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut running = Running(command.spawn().map_err(|error| {
        refusal(
            format!("can't start {program:?}: {error}"),
            "check that `cargo --version` works here",
        )
    })?);

    let start = Instant::now();
    let succeeded = loop {
        match running.0.inner_mut().try_wait()? {
            Some(status) => break Some(status.success()),
            None if start.elapsed() > time_limit => break None,
            None => thread::sleep(POLL),
        }
        signals::check()?;
        meanwhile()?;
    };
    drop(running);
    Ok(Finished { succeeded, stdout: read_back(stdout)?, stderr: read_back(stderr)? })
}

fn read_back(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}
