//! Watches how much memory a traced program takes. No one way to set a limit works on every system.

use std::process::Child;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// In bytes. It is what an exercise's test allows.
pub(super) const MEMORY_LIMIT: u64 = hanoi_check::tutor::memory::LIMIT as u64;

pub(super) struct MemoryWatch {
    system: System,
    program: Pid,
}

impl MemoryWatch {
    pub fn new(program: &Child) -> MemoryWatch {
        MemoryWatch { system: System::new(), program: Pid::from_u32(program.id()) }
    }

    /// Returns whether the program now holds more than [`MEMORY_LIMIT`].
    pub fn is_over_limit(&mut self) -> bool {
        let programs = [self.program];
        let facts = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&programs), true, facts);
        self.system.process(self.program).is_some_and(|program| program.memory() > MEMORY_LIMIT)
    }
}
