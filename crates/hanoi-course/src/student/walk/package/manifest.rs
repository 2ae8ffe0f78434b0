//! Writes the `Cargo.toml` of a package's copy, which lies outside of the package's workspace.

use std::io;
use std::path::Path;

use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{ArrayOfTables, DocumentMut, Item, TableLike, table, value};

use super::Package;
use crate::files;

/// The copy has one program, of this name. As an example, it may use all that a test may.
pub(super) const PROGRAM: &str = "walked";

/// Returns the manifest with which cargo builds the package's crate as [`PROGRAM`], beside the
/// package in the folder `probes`. A crate that is not `for_tests` gets no dev-dependencies.
pub(super) fn of_copy(package: &Package, probes: &Path, for_tests: bool) -> io::Result<String> {
    let mut manifest = with_whole_paths(&package.folder)?;
    let top = with_whole_paths(&package.workspace)?;

    // The copy is a workspace of its own, so it can still inherit what the real one has.
    manifest["workspace"] = top.get("workspace").cloned().unwrap_or_else(table);
    remove(&mut manifest["workspace"], &["members", "default-members"]);
    if let Some(patches) = top.get("patch") {
        manifest["patch"] = patches.clone();
    }
    remove(manifest.as_item_mut(), &["bin", "example", "test", "bench", "profile"]);
    remove(&mut manifest["package"], &["workspace", "default-run"]);
    for key in ["autobins", "autoexamples", "autotests", "autobenches"] {
        manifest["package"][key] = value(false);
    }
    if package.target.is_library() {
        manifest.remove("lib");
        manifest["package"]["autolib"] = value(false);
    }
    if !for_tests {
        manifest.remove("dev-dependencies");
    }

    let mut program = toml_edit::Table::new();
    program["name"] = value(PROGRAM);
    program["path"] = value(&package.files[0].name);
    manifest["example"] = Item::ArrayOfTables(ArrayOfTables::from_iter([program]));
    manifest["dependencies"]["hanoi_trace"]["path"] = value(probes.to_string_lossy().as_ref());
    manifest["profile"]["dev"]["debug"] = value(false);
    manifest["profile"]["dev"]["incremental"] = value(false);
    Ok(manifest.to_string())
}

fn remove(table: &mut Item, keys: &[&str]) {
    if let Some(table) = table.as_table_like_mut() {
        keys.iter().for_each(|key| _ = table.remove(key));
    }
}

/// Reads the manifest in `folder`, and gives each package that it names by a path its whole path.
fn with_whole_paths(folder: &Path) -> io::Result<DocumentMut> {
    let mut manifest = files::read_manifest(&folder.join("Cargo.toml"))?;
    WholePaths(folder).visit_document_mut(&mut manifest);
    Ok(manifest)
}

struct WholePaths<'a>(&'a Path);

impl VisitMut for WholePaths<'_> {
    fn visit_table_like_mut(&mut self, table: &mut dyn TableLike) {
        let path = table.get("path").and_then(Item::as_str).map(|path| self.0.join(path));
        if let Some(package) = path.filter(|path| path.join("Cargo.toml").is_file()) {
            table.insert("path", value(package.to_string_lossy().as_ref()));
        }
        visit_mut::visit_table_like_mut(self, table);
    }
}
