//! The lock files of a copy's two workspaces.

use std::io;
use std::path::Path;
use std::time::Duration;

use hanoi_cli::command::notice;

use crate::trial::job;

/// Has cargo fit them to the packages that are there now, so that `--locked` works.
pub fn renew(root: &Path) -> io::Result<()> {
    for workspace in [root, &root.join("exercises")] {
        let update = |flags: &[&str]| {
            let mut cargo = hanoi_trace::cargo::command();
            cargo.args(["update", "--workspace"]).args(flags).current_dir(workspace);
            job::run(cargo, None, Duration::from_secs(120), &mut || Ok(()))
        };
        if !update(&["--offline"])?.succeeded && !update(&[])?.succeeded {
            let lock = workspace.join("Cargo.lock");
            notice(format!("cargo could not tidy {}; its next build there will", lock.display()));
        }
    }
    Ok(())
}
