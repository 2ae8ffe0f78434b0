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
        started.expect("the thread does not panic").map_err(|reason| {
            refusal(
                format!("this system can't keep students' code from your files: {reason}"),
                "grade in a Linux container, as docs/grading.md shows. If this machine holds \
                 nothing of value, give --unconfined",
            )
        })
    }

    #[cfg(target_os = "linux")]
    fn restrict_this_thread(&self) -> Result<(), String> {
        use landlock::{
            ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
            RulesetCreatedAttr, Scope, path_beneath_rules,
        };

        // Before version 3, any file could be emptied. Later ones also cut off sockets and signals.
        let (oldest, newest) = (ABI::V3, ABI::V9);
        let restrict = || {
            Ruleset::default()
                .set_compatibility(CompatLevel::HardRequirement)
                .handle_access(AccessFs::from_all(oldest))?
                .set_compatibility(CompatLevel::BestEffort)
                .handle_access(AccessFs::from_all(newest))?
                .handle_access(AccessNet::from_all(newest))?
                .scope(Scope::from_all(newest))?
                .create()?
                .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(newest)))?
                // With a device of its own, a program that runs as root could read the whole disk.
                .add_rules(path_beneath_rules(
                    &self.writable,
                    AccessFs::from_all(newest) & !(AccessFs::MakeBlock | AccessFs::MakeChar),
                ))?
                .restrict_self()
        };
        match restrict() {
            Ok(_) => Ok(()),
            Err(_) => Err("that needs Linux 6.2 or later, with Landlock switched on".to_string()),
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn restrict_this_thread(&self) -> Result<(), String> {
        let _ = &self.readable;
        Err("only Linux can".to_string())
    }
}
