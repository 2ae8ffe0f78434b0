//! Keeps a program, and all that it starts, away from the user's files. Only Linux can do that.

use std::path::{Path, PathBuf};
use std::{io, thread};

use hanoi_cli::text::refusal;

/// The only files that a program may use. A folder stands for all that is in it.
#[derive(Clone, Default)]
pub struct Confinement {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

impl Confinement {
    /// Refuses a system that can't confine a program.
    pub fn check_system() -> io::Result<()> {
        Confinement::default().start(|| ())
    }

    pub fn with_writable(&self, path: &Path) -> Confinement {
        let mut wider = self.clone();
        wider.writable.push(path.to_path_buf());
        wider
    }

    /// Calls `start` on a confined thread, whose rules pass to the program that it starts.
    ///
    /// The thread then ends. If it lived on, the program could reach this process through it.
    pub fn start<T: Send>(&self, start: impl FnOnce() -> T + Send) -> io::Result<T> {
        let confined = || self.restrict_this_thread().map(|()| start());
        let started = thread::scope(|scope| scope.spawn(confined).join());
        let problem = "this system can't keep students' code from your files: that needs Linux 6.2 \
                       or later, with Landlock switched on";
        let tip = "grade in a container and give --unconfined there, as docs/grading.md shows. If \
                   this machine holds nothing of value, give --unconfined here";
        started.expect("the thread does not panic").map_err(|_| refusal(problem, tip))
    }

    #[cfg(target_os = "linux")]
    fn restrict_this_thread(&self) -> Result<(), landlock::RulesetError> {
        use landlock::{
            ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
            RulesetCreatedAttr, Scope, path_beneath_rules,
        };

        // Before version 3, any file could be emptied. Later ones also cut off sockets and signals.
        let (oldest, newest) = (ABI::V3, ABI::V10);
        // With a device of its own, a program that runs as root could read the whole disk.
        let writing = AccessFs::from_all(newest) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(oldest))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(newest))?
            .handle_access(AccessNet::from_all(newest))?
            .scope(Scope::from_all(newest))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(newest)))?
            .add_rules(path_beneath_rules(&self.writable, writing))?
            .restrict_self()?;
        Ok(())
    }

    #[cfg(not(target_os = "linux"))]
    fn restrict_this_thread(&self) -> io::Result<()> {
        let _ = &self.readable;
        Err(io::ErrorKind::Unsupported.into())
    }
}
