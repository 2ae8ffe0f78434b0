//! The tools as a handout has them: what the compiler reads to build them, and none of their tests.

use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, value};

use crate::files::{self, Files, read_manifest};

const TESTING: &str = "hanoi-testing";

/// Returns the top manifest, and the manifest and the source of each of the course's crates.
pub(super) fn collect(root: &Path) -> io::Result<Files> {
    let mut top = read_manifest(&root.join("Cargo.toml"))?;
    let mut crates = vec!["crates/hanoi-course".to_string()];
    if let Some(dependencies) = top["workspace"]["dependencies"].as_table_like_mut() {
        dependencies.remove(TESTING);
        let paths = dependencies.iter().filter_map(|(_, dependency)| dependency.get("path"));
        crates.extend(paths.filter_map(Item::as_str).map(str::to_string));
    }
    top["workspace"]["members"] = value(toml_edit::Array::from_iter(&crates));

    let mut tools = Files::from([("Cargo.toml".into(), top.to_string().into_bytes())]);
    for folder in crates.iter().map(Path::new) {
        let path = folder.join("Cargo.toml");
        tools.insert(path.clone(), without_tests(read_manifest(&root.join(path))?).into_bytes());
        for start in ["src/lib.rs", "src/main.rs"] {
            add_source(root, folder.join(start), &mut tools)?;
        }
    }
    Ok(tools)
}

/// Adds a file if it exists, and each that it names as a module or includes. So a file that only
/// lies in `src`, such as an instructor's notes, stays behind.
fn add_source(root: &Path, path: PathBuf, tools: &mut Files) -> io::Result<()> {
    if !root.join(&path).is_file() || tools.contains_key(&path) {
        return Ok(());
    }
    let text = files::read_text(&root.join(&path))?;
    let is_folders_own = ["lib.rs", "main.rs", "mod.rs"].iter().any(|name| path.ends_with(name));
    let modules = if is_folders_own { path.with_file_name("") } else { path.with_extension("") };
    let mut named = Vec::new();
    for rest in text.split("include_str!(\"").skip(1) {
        named.extend(rest.split('"').next().map(|name| path.with_file_name(name)));
    }
    for line in text.lines().filter_map(|line| line.split("//").next()) {
        let module = line.trim().strip_suffix(';').and_then(|line| line.split_once("mod "));
        if let Some((_, name)) = module.filter(|&(_, name)| name != "tests") {
            named.extend([modules.join(format!("{name}.rs")), modules.join(name).join("mod.rs")]);
        }
    }
    tools.insert(path, text.into_bytes());
    named.retain(|path| files::stays_inside(path));
    named.into_iter().try_for_each(|path| add_source(root, path, tools))
}

fn without_tests(mut manifest: DocumentMut) -> String {
    for part in ["dev-dependencies", "tester", "example", "target"] {
        manifest.remove(part);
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
