//! All that students' code gets from this machine: a few variables, and the files of the compiler.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use hanoi_cli::text::refusal;
use toml_edit::{DocumentMut, Item};

use super::confinement::Confinement;
use super::job;
use super::scratch::Scratch;
use super::tester::{FIRST_BUILD, Tester};
use crate::files::{self, Files};

pub const CANNOT_START: &str = "the course's own tests don't run here";

/// These variables are passed on. The last two lines are for Windows.
const SETTINGS: &str = "PATH RUSTC RUSTC_WRAPPER RUSTUP_HOME RUSTUP_TOOLCHAIN HANOI_TIME_LIMIT \
    LD_LIBRARY_PATH LIBRARY_PATH DEVELOPER_DIR SDKROOT \
    COMSPEC INCLUDE LIB PATHEXT PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) SYSTEMDRIVE SYSTEMROOT \
    VCINSTALLDIR VSINSTALLDIR VSCMD_ARG_TGT_ARCH WINDIR";

/// The system's programs and libraries. The rest of `/usr` and `/etc` may hold an instructor's
/// files.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /usr/bin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec \
    /usr/local/bin /usr/local/lib /usr/local/libexec /nix/store /gnu/store /etc/ld.so.cache \
    /dev/urandom";

/// `cargo` may be a script that chooses a toolchain and a home. A program that it runs sees which.
const REPORTER: &str = r#"fn main() {
    println!("{}\n{}", env!("CARGO"), option_env!("CARGO_HOME").unwrap_or_default());
    let rustc = option_env!("RUSTC").unwrap_or("rustc");
    std::process::Command::new(rustc).arg("--print=sysroot").status().unwrap();
}"#;

/// The real cargo and rustc, with no wrapper before them.
pub struct Toolchain {
    cargo: PathBuf,
    cargo_home: PathBuf,
    sysroot: PathBuf,
    pub confinement: Option<Confinement>,
}

impl Toolchain {
    /// Finds the user's toolchain, and downloads the libraries that `workspace` needs.
    pub fn new(workspace: &Files) -> io::Result<Toolchain> {
        // Unlike `cargo fetch`, this downloads nothing that only other systems need.
        run_users_cargo(workspace, &["tree", "--workspace"])?;
        let reporter = Files::from([
            ("Cargo.toml".into(), "package.name = 'reporter'\n[workspace]".into()),
            ("src/main.rs".into(), REPORTER.into()),
        ]);
        let said = run_users_cargo(&reporter, &["run", "--target-dir=target"])?;
        // A wrapper may print lines of its own first.
        let [.., cargo, home, sysroot] = Vec::from_iter(said.lines())[..] else {
            return Err(failure(CANNOT_START, "`cargo run` does not show what a program prints"));
        };
        let usual_home = dirs::home_dir().unwrap_or_default().join(".cargo");
        let cargo_home = if home.is_empty() { usual_home } else { home.into() };
        Ok(Toolchain {
            cargo: cargo.into(),
            cargo_home,
            sysroot: sysroot.into(),
            confinement: None,
        })
    }

    /// From now on, code can read only the toolchain and what is `readable`.
    ///
    /// Cargo gets a `new_home`, since the user's may hold tokens, and settings that would change a
    /// mark. The two share only the downloads, where they come from, and the linker.
    pub fn confine(&mut self, new_home: &Path, mut readable: Vec<PathBuf>) -> io::Result<()> {
        let mut linkers = vec![PathBuf::from("cc")];
        linkers.extend(
            env::vars_os().filter(|(name, _)| is_linker(name)).map(|(_, path)| path.into()),
        );
        let names = ["config", "config.toml"].map(|name| self.cargo_home.join(name));
        let file = names.iter().find(|file| file.exists());
        let settings = file.map(|file| files::read_manifest(file)).transpose()?.unwrap_or_default();
        let mut shared = DocumentMut::new();
        for (table, key) in [
            ("source", "replace-with"),
            ("source", "registry"),
            ("source", "directory"),
            ("registries", "index"),
            ("target", "linker"),
        ] {
            let entries = settings.get(table).and_then(Item::as_table_like);
            for (name, entry) in entries.into_iter().flat_map(|entries| entries.iter()) {
                let Some(value) = entry.get(key).and_then(Item::as_str) else { continue };
                shared[table][name][key] = toml_edit::value(value);
                match key {
                    "directory" => readable.push(value.into()),
                    "linker" => linkers.push(value.into()),
                    _ => {}
                }
            }
        }
        files::write(&new_home.join("config.toml"), shared.to_string())?;
        let registry = self.cargo_home.join("registry");
        // Only Linux confines, so only Linux comes here.
        #[cfg(unix)]
        std::os::unix::fs::symlink(&registry, new_home.join("registry"))?;
        self.cargo_home = new_home.to_path_buf();

        // The sysroot may be all of `~/.local`, so only the compiler's own parts of it are opened.
        readable.extend([registry, self.cargo_home.clone(), self.sysroot.join("lib/rustlib")]);
        readable.extend(SYSTEM.split(' ').map(PathBuf::from));
        let mut programs = vec![self.cargo.clone(), self.sysroot.join("bin/rustc")];
        programs.extend(env::var_os("RUSTC_WRAPPER").map(PathBuf::from));
        for linker in linkers.iter().flat_map(on_path) {
            // A gcc such as conda's has parts of its own, and its own copy of the system's libraries.
            readable
                .extend(["../lib/gcc", "../libexec/gcc"].map(|part| linker.with_file_name(part)));
            let root = output(Command::new(&linker).arg("-print-sysroot"));
            readable.extend(SYSTEM.split(' ').map(|folder| format!("{root}{folder}").into()));
            programs.push(output(Command::new(&linker).arg("-print-prog-name=ld")).into());
            programs.push(linker);
        }
        readable.extend(programs.iter().flat_map(on_path).flat_map(with_libraries));
        let readable = readable.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
        self.confinement = Some(Confinement { readable, writable: vec!["/dev/null".into()] });
        Ok(())
    }

    /// Returns a tester that builds in the folder `own`. If it is confined, it writes nowhere else.
    pub fn tester(&self, own: &Path) -> io::Result<Tester> {
        fs::create_dir_all(own.join("tmp")).map_err(files::about(own))?;
        let is_setting =
            |name: &OsString| SETTINGS.split(' ').any(|kept| name.eq_ignore_ascii_case(kept));
        let mut variables: BTreeMap<OsString, OsString> =
            env::vars_os().filter(|(name, _)| is_setting(name) || is_linker(name)).collect();
        let mut set = |name: &str, value: PathBuf| variables.insert(name.into(), value.into());
        for name in ["HOME", "TMPDIR", "TMP", "TEMP"] {
            set(name, own.join("tmp"));
        }
        set("CARGO_TARGET_DIR", own.join("target"));
        set("CARGO_BUILD_BUILD_DIR", own.join("target"));
        set("CARGO", self.cargo.clone());
        set("CARGO_HOME", self.cargo_home.clone());
        set("CARGO_NET_OFFLINE", "true".into());
        // This overrides the flags in any file of cargo's settings.
        set("CARGO_ENCODED_RUSTFLAGS", "".into());
        if self.confinement.is_some() || env::var_os("RUSTC").is_none() {
            set("RUSTC", self.sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION));
        }
        let confinement = self.confinement.as_ref().map(|limits| limits.with_writable(own));
        Ok(Tester { environment: Some(variables), confinement, ..Tester::new() })
    }

    /// Builds the libraries that the tests in `workspace` use, in the `target` of `folder`.
    pub fn build_libraries(&self, workspace: &Files, folder: &Path) -> io::Result<()> {
        let scratch = Scratch::new(workspace)?;
        let mut tester = self.tester(folder)?;
        tester.confinement = tester.confinement.map(|limits| limits.with_writable(scratch.top()));
        let complaint = tester.build_libraries(&scratch.workspace())?;
        complaint.map_or(Ok(()), |complaint| Err(failure(CANNOT_START, &complaint)))
    }
}

/// Returns the error for a machine that can't test the course's own code.
pub fn failure(problem: &str, report: &str) -> io::Error {
    let tip = "check the disk's free space, and get `cargo test` in `exercises` to run. If it does, \
               see \"What students' code can reach\" in docs/grading-reference.md";
    refusal(format!("{problem}:\n{}", report.trim_end()), tip)
}

/// Only this has the user's own environment, which may say how to reach the network.
fn run_users_cargo(workspace: &Files, arguments: &[&str]) -> io::Result<String> {
    let scratch = Scratch::new(workspace)?;
    let mut cargo = hanoi_trace::cargo::command();
    cargo.args(arguments).current_dir(scratch.workspace()).env("CARGO_ENCODED_RUSTFLAGS", "");
    let ended = job::run(cargo, None, FIRST_BUILD, &mut || Ok(()))?;
    if ended.succeeded { Ok(ended.stdout) } else { Err(failure(CANNOT_START, &ended.stderr)) }
}

fn is_linker(name: &OsString) -> bool {
    name.to_str().is_some_and(|name| name.starts_with("CARGO_TARGET_") && name.ends_with("_LINKER"))
}

/// Returns each file that `program` could stand for.
fn on_path(program: &PathBuf) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .map(|folder| folder.join(program))
        .filter(|file| file.is_file())
        .collect()
}

/// Returns `program`, and the shared libraries that it loads.
fn with_libraries(program: PathBuf) -> Vec<PathBuf> {
    // Each line is like `libz.so.1 => /opt/lib/libz.so.1 (0x7f00)`.
    let library = |line: &str| Some(line.get(line.find('/')?..line.rfind(" (")?)?.into());
    output(Command::new("ldd").arg(&program)).lines().filter_map(library).chain([program]).collect()
}

/// Returns what `command` prints, which is nothing if it can't be run.
fn output(command: &mut Command) -> String {
    let bytes = command.output().map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&bytes).trim().to_string()
}
