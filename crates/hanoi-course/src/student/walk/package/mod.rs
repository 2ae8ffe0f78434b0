//! Finds the cargo package that a file is a part of, and the crate in it that has the file.

mod build;
mod manifest;

use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use hanoi_cli::command::notice;
use hanoi_cli::text::{printable_lines, quoted};
use hanoi_trace::{File, cargo};
use regex_lite::Regex;
use serde::Deserialize;

use crate::files;
use crate::trial::job;

/// Cargo only reads the manifests, but rustup may first have to install it.
const METADATA_TIME: Duration = Duration::from_secs(300);

/// One crate of a package, with the package's library.
pub(super) struct Package {
    /// Where its `Cargo.toml` is. The names of its files start from here.
    pub folder: PathBuf,
    /// The crate's root comes first.
    pub files: Vec<File>,
    /// The name of the file that the user has named.
    pub named: String,
    /// The name of the library, unless there is none or the crate is that library.
    pub library: Option<String>,
    /// The top folder of its workspace.
    workspace: PathBuf,
    target: Target,
}

/// What `cargo metadata` prints.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Member>,
    workspace_root: PathBuf,
}

#[derive(Deserialize)]
struct Member {
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

/// A library, a program, a test or an example.
#[derive(Clone, Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
    #[serde(default, rename = "required-features")]
    required_features: Vec<String>,
}

impl Package {
    /// Returns `None` if no crate of a package has the file at `path`.
    pub fn around(path: &Path) -> io::Result<Option<Package>> {
        let path = path::absolute(path)?;
        let parent = path.parent().unwrap_or(&path);
        let real_parent = fs::canonicalize(parent).map_err(files::about(parent))?;
        let Some(folder) = real_parent.ancestors().find(|above| above.join("Cargo.toml").is_file())
        else {
            return Ok(None);
        };
        let Some(Metadata { packages, workspace_root }) = metadata(parent)? else {
            return Ok(None);
        };
        let is_here = |member: &Member| {
            fs::canonicalize(member.folder()).is_ok_and(|real_folder| real_folder == folder)
        };
        let Some(member) = packages.into_iter().find(is_here) else { return Ok(None) };
        let named = name_in(folder, &real_parent.join(path.file_name().unwrap_or_default()));
        let Some((target, mut files)) = member.crate_with(&named)? else { return Ok(None) };

        let library = member.targets.iter().find(|one| one.is_library() && !target.is_library());
        if let Some(library) = library {
            // A file that both crates have as a module is needed only once.
            let mut more = member.files_of(library)?;
            more.retain(|file| files.iter().all(|known| known.name != file.name));
            files.append(&mut more);
        }
        Ok(Some(Package {
            folder: member.folder().to_path_buf(),
            files,
            named,
            library: library.map(|library| library.name.replace('-', "_")),
            workspace: workspace_root,
            target: target.clone(),
        }))
    }

    /// Returns the features without which the crate, or the named file's module, would not be built.
    fn features(&self) -> Vec<String> {
        let gate =
            Regex::new(r#"#\[cfg\(feature\s*=\s*"([^"]+)"\)\]\s*(?:pub\S*\s+)?mod\s+(\w+)\s*;"#);
        let gate = gate.expect("the pattern is valid");
        let modules: Vec<&str> = self.named.trim_end_matches(".rs").split('/').collect();
        let gates = self.files.iter().flat_map(|file| gate.captures_iter(&file.text));
        let needed =
            gates.filter(|found| modules.contains(&&found[2])).map(|found| found[1].to_string());
        needed.chain(self.target.required_features.clone()).collect()
    }
}

impl Member {
    fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    fn files_of(&self, target: &Target) -> io::Result<Vec<File>> {
        let root = name_in(self.folder(), &target.src_path);
        File::with_modules(self.folder(), &root, &files::read_text)
    }

    /// Returns the crate that has the file `named`, with all its files.
    fn crate_with(&self, named: &str) -> io::Result<Option<(&Target, Vec<File>)>> {
        let path = self.folder().join(named);
        let is_above =
            |target: &&Target| target.src_path.parent().is_some_and(|src| path.starts_with(src));
        let mut targets: Vec<&Target> = self.targets.iter().filter(is_above).collect();
        targets.retain(|target| !target.is("custom-build") && !target.is("proc-macro"));
        targets.sort_by_key(|target| target.src_path != path);
        for target in targets {
            let mut files = self.files_of(target)?;
            if files.iter().any(|file| file.name == named) {
                return Ok(Some((target, files)));
            }
            // A syntax error can hide the line that makes the file a module. Cargo will report it.
            if !files.iter().all(File::is_rust) && path.starts_with(self.folder().join("src")) {
                files.push(File { name: named.to_string(), text: files::read_text(&path)? });
                return Ok(Some((target, files)));
            }
        }
        Ok(None)
    }
}

impl Target {
    fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }

    fn is_library(&self) -> bool {
        self.kind.iter().any(|kind| kind.ends_with("lib"))
    }
}

/// Asks cargo about the workspace around `folder`. That changes no file.
fn metadata(folder: &Path) -> io::Result<Option<Metadata>> {
    let mut cargo = cargo::command();
    cargo.current_dir(folder).args(["metadata", "--no-deps", "--format-version=1"]);
    let ended = job::run(cargo, None, METADATA_TIME, &mut || Ok(()))?;
    if !ended.succeeded {
        let complaint = printable_lines(ended.stderr.trim_end());
        notice(format!(
            "cargo can't read the package around {}, so the file is taken on its own:\n{complaint}",
            quoted(folder)
        ));
        return Ok(None);
    }
    Ok(Some(serde_json::from_str(&ended.stdout)?))
}

/// Returns the way from `folder` to `path`, with `/` on every system.
fn name_in(folder: &Path, path: &Path) -> String {
    let shared = folder.iter().zip(path).take_while(|(one, other)| one == other).count();
    let up = folder.iter().skip(shared).map(|_| "..".into());
    let down = path.iter().skip(shared).map(|part| part.to_string_lossy());
    Vec::from_iter(up.chain(down)).join("/")
}
