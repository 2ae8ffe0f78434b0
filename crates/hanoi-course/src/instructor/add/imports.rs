//! Chooses the `use` lines for a piece of an author's file. Any other could give the solution away.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;

use super::part::{Kind, words};
use super::program::Program;

/// Returns the lines that `code` needs. If it `has_bodies`, it also gets what the file never names,
/// since a trait is needed for its methods.
pub fn needed(program: &Program, code: &str, has_bodies: bool) -> String {
    let used = words(&code.parse::<TokenStream>().unwrap_or_default());
    let others = program.parts.iter().filter(|part| !matches!(part.kind, Kind::Use(_)));
    let named: BTreeSet<&String> = others.flat_map(|part| &part.words).collect();
    let is_needed = |name: &String| used.contains(name) || (has_bodies && !named.contains(name));
    let mut lines = String::new();
    for part in &program.parts {
        if let Kind::Use(import) = &part.kind {
            lines.extend(pruned(&import.tree, &is_needed).map(|tree| format!("use {tree};\n")));
        }
    }
    lines
}

fn pruned(tree: &syn::UseTree, is_needed: &dyn Fn(&String) -> bool) -> Option<String> {
    match tree {
        syn::UseTree::Name(own) => Some(own.ident.to_string()).filter(is_needed),
        syn::UseTree::Rename(own) => {
            is_needed(&own.rename.to_string()).then(|| format!("{} as {}", own.ident, own.rename))
        }
        syn::UseTree::Glob(_) => Some("*".to_string()),
        syn::UseTree::Path(own) => {
            let name = own.ident.to_string();
            let is_needed = |word: &String| is_needed(if word == "self" { &name } else { word });
            Some(match pruned(&own.tree, &is_needed)?.as_str() {
                "self" => name,
                rest => format!("{name}::{rest}"),
            })
        }
        syn::UseTree::Group(own) => {
            match &Vec::from_iter(own.items.iter().filter_map(|item| pruned(item, is_needed)))[..] {
                [] => None,
                [only] => Some(only.clone()),
                several => Some(format!("{{{}}}", several.join(", "))),
            }
        }
    }
}
