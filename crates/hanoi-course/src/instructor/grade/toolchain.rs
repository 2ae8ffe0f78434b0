//! All that students' code gets from this machine: a few variables, and the files of the compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use toml_edit::{DocumentMut, Item};

use crate::files;

/// The variables that name a program of the toolchain. So does each `CARGO_TARGET_..._LINKER`.
const PROGRAMS: &str = "CARGO RUSTC RUSTC_WRAPPER";

/// The other variables that are passed on. The second line is for macOS, and the rest for Windows.
const SETTINGS: &str = "PATH RUSTUP_TOOLCHAIN LD_LIBRARY_PATH LIBRARY_PATH HANOI_TIME_LIMIT \
    DEVELOPER_DIR SDKROOT \
    COMSPEC INCLUDE LIB PATHEXT PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) SYSTEMDRIVE SYSTEMROOT \
    VCINSTALLDIR VSINSTALLDIR VSCMD_ARG_TGT_ARCH WINDIR";

/// The system's programs and libraries. The rest of `/usr` and `/etc` may hold an instructor's
/// files.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /usr/bin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec \
    /usr/local/bin /usr/local/lib /usr/local/libexec /nix/store /gnu/store /etc/ld.so.cache \
    /dev/urandom";

/// Returns the whole environment for a build or a test. `own` is a folder that it may write to.
pub(super) fn environment(own: &Path, cargo_home: &Path) -> Vec<(OsString, OsString)> {
    let is_setting =
        |name: &OsString| SETTINGS.split(' ').any(|kept| name.eq_ignore_ascii_case(kept));
    let mut variables: Vec<(OsString, OsString)> =
        env::vars_os().filter(|(name, _)| is_setting(name) || is_program(name)).collect();
    let mut set = |name: &str, value: OsString| variables.push((name.into(), value));
    for name in ["HOME", "TMPDIR", "TMP", "TEMP"] {
        set(name, own.join("tmp").into());
    }
    set("CARGO_BUILD_BUILD_DIR", own.join("target").into());
    set("CARGO_HOME", cargo_home.into());
    set("RUSTUP_HOME", home("RUSTUP_HOME", ".rustup").into());
    set("CARGO_NET_OFFLINE", "true".into());
    // This overrides the flags in any file of cargo's settings.
    set("CARGO_ENCODED_RUSTFLAGS", "".into());
    variables
}

pub(super) fn cargo_home() -> PathBuf {
    home("CARGO_HOME", ".cargo")
}

/// Makes a home for cargo in `folder`, and returns all that a confined build has to read.
///
/// The user's own home may hold tokens, and settings that would change a mark. This one shares only
/// its downloads, where they come from, and its linker.
pub(super) fn share(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let real = cargo_home();
    let mut readable: Vec<PathBuf> = SYSTEM.split(' ').map(PathBuf::from).collect();
    let mut programs: Vec<OsString> = ["cargo", "rustc", "cc"].map(OsString::from).into();
    programs.extend(env::vars_os().filter(|(name, _)| is_program(name)).map(|(_, path)| path));

    let file = ["config", "config.toml"]
        .map(|name| real.join(name))
        .into_iter()
        .find(|file| file.exists());
    let settings = file.map(|file| files::read_manifest(&file)).transpose()?.unwrap_or_default();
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
                "linker" => programs.push(value.into()),
                _ => {}
            }
        }
    }
    files::write(&folder.join("config.toml"), shared.to_string())?;
    // Only Linux confines, so only Linux comes here.
    #[cfg(unix)]
    std::os::unix::fs::symlink(real.join("registry"), folder.join("registry"))?;

    readable.push(real.join("registry"));
    readable.extend(programs.iter().flat_map(on_path));
    readable.extend([folder.to_path_buf(), home("RUSTUP_HOME", ".rustup"), sysroot(folder)?]);
    Ok(readable.iter().filter_map(|path| fs::canonicalize(path).ok()).collect())
}

fn is_program(name: &OsString) -> bool {
    let name = name.to_string_lossy();
    let is_linker = name.starts_with("CARGO_TARGET_") && name.ends_with("_LINKER");
    is_linker || PROGRAMS.split(' ').any(|program| program == name)
}

fn home(variable: &str, usual: &str) -> PathBuf {
    let usual = || dirs::home_dir().unwrap_or_default().join(usual);
    let folder = env::var_os(variable).map_or_else(usual, PathBuf::from);
    std::path::absolute(&folder).unwrap_or(folder)
}

/// Returns each file that `program` could stand for.
fn on_path(program: &OsString) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .map(|folder| folder.join(program))
        .filter(|file| file.is_file())
        .collect()
}

/// Returns where the rustc that is used in `folder` is installed.
fn sysroot(folder: &Path) -> io::Result<PathBuf> {
    let rustc = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let said = Command::new(&rustc).arg("--print=sysroot").current_dir(folder).output();
    Ok(String::from_utf8_lossy(&said.map_err(files::about(&rustc))?.stdout).trim().into())
}
