//! Runs a command so that it can be stopped, along with every process that it has started.

use std::io;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use hanoi_cli::signals;
use hanoi_cli::text::{quoted, refusal};
use hanoi_trace::process::{self, Clock, Ended, Meanwhile};
use process_wrap::std::{StdChildWrapper, StdCommandWrap};

use super::confinement::Confinement;

/// Ends the command and its offspring when it is dropped.
///
/// Only the command itself is ever waited for. On Windows each look at the whole job uses up one of
/// its notifications, and a later wait for the job could then last for ever.
pub struct Running(Box<dyn StdChildWrapper>);

impl Running {
    pub fn child(&mut self) -> &mut Child {
        self.0.inner_mut()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // This fails when they have all ended already, which is just as good.
        let _ = self.0.start_kill();
        let _ = self.child().wait();
    }
}

pub fn run(
    command: Command,
    confinement: Option<&Confinement>,
    time_limit: Duration,
    meanwhile: Meanwhile<'_>,
) -> io::Result<Ended> {
    let mut running = start(command, confinement)?;
    process::follow(running.child(), Clock::FromStart(time_limit), &mut |_| {
        signals::check().and(meanwhile()).map(|()| None)
    })
}

pub fn start(mut command: Command, confinement: Option<&Confinement>) -> io::Result<Running> {
    // A command in a group of its own never sees Ctrl-C. So Ctrl-C becomes an error here, and on
    // the way out that error ends the command.
    signals::check()?;
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let program = command.get_program().to_owned();
    let mut command = StdCommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let started = match confinement {
        Some(confinement) => confinement.start(|| command.spawn())?,
        None => command.spawn(),
    };
    started.map(Running).map_err(|error| {
        let problem = format!("can't start {}: {error}", quoted(program));
        refusal(problem, "check that `cargo --version` works here")
    })
}
