//! The tools as a handout has them: what the compiler reads to build them, and none of their tests.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, value};

use super::manifests;
use crate::files::{self, Files, read_manifest};

const TESTING: &str = "hanoi-testing";

/// Returns the top manifest, and the manifest and the source of each of the course's crates, and of
/// each crate whose manifest is `listed`.
pub(super) fn collect(root: &Path, listed: &[String]) -> io::Result<Files> {
    let mut top = manifests::read_whole(root, "Cargo.toml")?;
    let mut crates = BTreeSet::from(["crates/hanoi-course".to_string()]);
    if let Some(dependencies) = top["workspace"]["dependencies"].as_table_like_mut() {
        dependencies.remove(TESTING);
        let own = dependencies.iter().filter(|(name, _)| name.starts_with("hanoi-"));
        crates.extend(
            own.filter_map(|(_, dependency)| Some(dependency.get("path")?.as_str()?.into())),
        );
    }
    crates.extend(listed.iter().filter_map(|path| Some(path.strip_suffix("/Cargo.toml")?.into())));
    crates.retain(|path| path.starts_with("crates/") && files::stays_inside(Path::new(path)));
    top["workspace"]["members"] = value(toml_edit::Array::from_iter(&crates));

    let mut tools = Files::from([("Cargo.toml".into(), top.to_string().into_bytes())]);
    for folder in crates.iter().map(Path::new) {
        let manifest = read_manifest(&root.join(folder).join("Cargo.toml"))?;
        for (table, start) in [("lib", "src/lib.rs"), ("bin", "src/main.rs"), ("build", "build.rs")]
        {
            if manifest.contains_key(table) || root.join(folder).join(start).exists() {
                add_source(root, folder.join(start), &mut tools)?;
            }
        }
        tools.insert(folder.join("Cargo.toml"), without_tests(manifest).into_bytes());
    }
    Ok(tools)
}

/// Adds a source file, its modules and the files that they include. So a file that only lies in
/// `src`, such as an instructor's notes, stays behind.
fn add_source(root: &Path, path: PathBuf, tools: &mut Files) -> io::Result<()> {
    let text = files::read_text(&root.join(&path))?;
    let is_folders_own = ["lib.rs", "main.rs", "mod.rs"].iter().any(|name| path.ends_with(name));
    let modules = if is_folders_own { path.with_file_name("") } else { path.with_extension("") };
    for line in text.lines().filter_map(|line| line.split("//").next()) {
        let included =
            line.split("include_str!(\"").skip(1).filter_map(|rest| rest.split('"').next());
        for file in
            included.map(|name| path.with_file_name(name)).filter(|file| files::stays_inside(file))
        {
            tools.insert(file.clone(), files::read_text(&root.join(file))?.into_bytes());
        }
        let module = line.trim_end().strip_suffix(';').and_then(|line| line.split_once("mod "));
        match module {
            Some((before, name))
                if name != "tests" && (before.is_empty() || before.starts_with("pub")) =>
            {
                let in_folder = modules.join(name).join("mod.rs");
                let is_folder = root.join(&in_folder).exists();
                let file = if is_folder { in_folder } else { modules.join(format!("{name}.rs")) };
                add_source(root, file, tools)?;
            }
            _ => {}
        }
    }
    tools.insert(path, text.into_bytes());
    Ok(())
}

fn without_tests(mut manifest: DocumentMut) -> String {
    for part in ["dev-dependencies", "test", "bench", "example"] {
        manifest.remove(part);
    }
    let systems = manifest.get_mut("target").and_then(Item::as_table_mut);
    for (_, system) in systems.into_iter().flat_map(|systems| systems.iter_mut()) {
        system.as_table_mut().map(|parts| parts.remove("dev-dependencies"));
    }
    if let Some(lib) = manifest.get_mut("lib") {
        lib["test"] = value(false);
        lib["doctest"] = value(false);
    }
    let bins = manifest.get_mut("bin").and_then(Item::as_array_of_tables_mut);
    for bin in bins.into_iter().flat_map(|bins| bins.iter_mut()) {
        bin["test"] = value(false);
    }
    manifest.to_string()
}
