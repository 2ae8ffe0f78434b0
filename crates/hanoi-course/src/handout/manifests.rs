//! Rewrites the tools' manifests for a handout, which has none of their tests.

use std::io;

use toml_edit::{DocumentMut, Item, array, value};

pub(super) fn without_tests(manifest: &str) -> io::Result<String> {
    let mut manifest: DocumentMut = manifest.parse().map_err(io::Error::other)?;
    for part in ["dev-dependencies", "bench", "example", "target"] {
        manifest.remove(part);
    }
    if let Some(lib) = manifest.get_mut("lib") {
        lib["test"] = value(false);
        lib["doctest"] = value(false);
    }
    for bin in manifest
        .get_mut("bin")
        .unwrap_or(&mut array())
        .as_array_of_tables_mut()
        .into_iter()
        .flat_map(|bins| bins.iter_mut())
    {
        bin["test"] = value(false);
    }
    if let Some(workspace) = manifest.get_mut("workspace") {
        workspace["members"] = value(toml_edit::Array::from_iter(["crates/*"]));
        if let Some(dependencies) =
            workspace.get_mut("dependencies").and_then(Item::as_table_like_mut)
        {
            dependencies.remove("hanoi-testing");
        }
    }
    Ok(manifest.to_string())
}
