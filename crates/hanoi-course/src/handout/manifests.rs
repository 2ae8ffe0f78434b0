//! The dependencies that manifests name. Cargo warns of each that a workspace has and doesn't use.

use std::io;
use std::path::Path;

use toml_edit::{DocumentMut, Item, table};

use crate::files::{self, Files};

/// Here a handout has its workspaces' manifests whole, for a student who has other exercises too.
const WHOLE: &str = ".handout/workspaces";

/// Reads a workspace's manifest. In a handout, it gets back the dependencies that were dropped.
pub fn read_whole(root: &Path, workspace: &str) -> io::Result<DocumentMut> {
    let mut manifest = files::read_manifest(&root.join(workspace))?;
    if let Ok(whole) = files::read_manifest(&root.join(WHOLE).join(workspace)) {
        add_dependencies(&mut manifest["workspace"], whole.get("workspace").unwrap_or(&Item::None));
    }
    Ok(manifest)
}

/// Gives a package or a workspace each dependency of `other` that it lacks.
pub fn add_dependencies(own: &mut Item, other: &Item) {
    for (name, dependency) in other.get("dependencies").into_iter().flat_map(entries) {
        if let Some(ours) = own["dependencies"].or_insert(table()).as_table_like_mut() {
            ours.entry(name).or_insert(dependency.clone());
        }
    }
}

/// Leaves each workspace of a `handout` only the dependencies that its members use. `others` has
/// the manifests of more members, which a student has already.
pub fn drop_unused(handout: &mut Files, others: &Files) {
    for workspace in ["Cargo.toml", "exercises/Cargo.toml"].map(Path::new) {
        let is_member = |path: &Path| {
            let is_inside = path.starts_with("exercises") == workspace.starts_with("exercises");
            is_inside && path.ends_with("Cargo.toml") && !path.starts_with(".handout")
        };
        let members = handout.iter().chain(others).filter(|(path, _)| is_member(path));
        let members: Vec<DocumentMut> = members.map(|(_, contents)| parsed(contents)).collect();
        let mut manifest = parsed(&handout[workspace]);
        handout.insert(Path::new(WHOLE).join(workspace), manifest.to_string().into_bytes());
        if let Some(dependencies) = manifest["workspace"]["dependencies"].as_table_mut() {
            dependencies
                .retain(|name, _| members.iter().any(|member| inherits(member.as_item(), name)));
        }
        handout.insert(workspace.into(), manifest.to_string().into_bytes());
    }
}

/// A manifest that a student has broken counts as an empty one.
pub fn parsed(contents: &[u8]) -> DocumentMut {
    files::text_of(contents).parse().unwrap_or_default()
}

/// Whether a table of `manifest`, at any depth, takes the dependency `name` from the workspace.
fn inherits(manifest: &Item, name: &str) -> bool {
    let is_taken =
        manifest.get(name).is_some_and(|dependency| dependency.get("workspace").is_some());
    is_taken || entries(manifest).any(|(_, inner)| inherits(inner, name))
}

/// Returns nothing for an item that is no table.
fn entries(item: &Item) -> impl Iterator<Item = (&str, &Item)> {
    item.as_table_like().into_iter().flat_map(|table| table.iter())
}
