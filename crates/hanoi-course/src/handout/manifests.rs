//! The dependencies that manifests name.

use toml_edit::{Item, table};

/// Gives a package or a workspace each dependency of `other` that it lacks.
pub fn add_dependencies(own: &mut Item, other: &Item) {
    let theirs = other.get("dependencies").and_then(Item::as_table_like);
    for (name, dependency) in theirs.into_iter().flat_map(|theirs| theirs.iter()) {
        if let Some(ours) = own["dependencies"].or_insert(table()).as_table_like_mut() {
            ours.entry(name).or_insert(dependency.clone());
        }
    }
}
