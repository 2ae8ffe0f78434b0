//! Writes an author's program as a library: the solution, and the stub that students start from.

use std::collections::BTreeSet;

use quote::ToTokens;

use super::imports;
use super::marks::Mark;
use super::part::{Function, Kind, Part, bytes};
use super::program::{Change, Program};

/// `heading` is the first comment of the file.
pub fn solution(program: &Program, heading: &str) -> String {
    let mut changes = made_public(program);
    for Mark { opening, closing, .. } in &program.marks {
        changes.extend([opening, closing].map(|line| (line.clone(), String::new())));
    }
    let text = |part: &Part| program.changed(part.gap_start..part.bytes.end, &changes);
    library(program, &format!("//! {heading}\n"), &program.solution(), &text, true)
}

/// Returns the solution with each line where the author has it, so that a report can name it.
pub fn solution_in_place(program: &Program) -> String {
    let mut changes = Vec::new();
    let solution = program.solution();
    for part in program.parts.iter().filter(|part| !solution.contains(part)) {
        let line_ends = program.text[part.bytes.clone()].matches('\n').collect();
        changes.push((part.bytes.clone(), line_ends));
    }
    changes.extend(made_public(program));
    program.changed(0..program.text.len(), &changes)
}

/// It allows the warnings that are named in `lints`. No plain comment between items goes along,
/// since it could be about the solution.
pub fn stub(program: &Program, heading: &str, lints: &BTreeSet<String>) -> String {
    let mut start = format!("//! {heading}\n");
    if !lints.is_empty() {
        start += "\n// Delete the next line when no `todo!` is left, so that the compiler can warn you.\n";
        start += &format!("#![allow({})]\n", Vec::from_iter(lints.iter().cloned()).join(", "));
    }
    let mut changes = made_public(program);
    let mut parts = program.solution();
    if program.marks.is_empty() {
        parts.retain(|part| match &part.kind {
            Kind::Function(function) => function.is_public,
            kind => !matches!(kind, Kind::Other(_)),
        });
        changes.extend(parts.iter().flat_map(|part| without_body(program, part)));
    }
    changes.extend(program.marks.iter().map(|mark| cut(program, mark)));
    let text = |part: &Part| program.changed(part.bytes.clone(), &changes);
    library(program, &start, &parts, &text, !program.marks.is_empty())
}

/// Joins the `text` of these `parts`, and the `use` lines that they need.
fn library(
    program: &Program,
    start: &str,
    parts: &[&Part],
    text: &dyn Fn(&Part) -> String,
    has_bodies: bool,
) -> String {
    let mut items: Vec<String> = Vec::new();
    let is_same_impl = |one: &&Part, next: &&Part| one.owner.is_some() && one.owner == next.owner;
    for group in parts.chunk_by(is_same_impl).filter(|group| !matches!(group[0].kind, Kind::Use(_)))
    {
        let texts = Vec::from_iter(group.iter().map(|part| text(part).trim().to_string()));
        items.push(match &group[0].owner {
            Some(owner) => {
                format!(
                    "{}\n    {}\n}}",
                    &program.text[owner.start.clone()],
                    texts.join("\n\n    ")
                )
            }
            None => texts.concat(),
        });
    }
    let items = items.join("\n\n");
    let mut start = start.to_string();
    for attribute in program.attributes.iter().filter(|own| !own.path().is_ident("doc")) {
        start += &format!("{}\n", &program.text[bytes(attribute)]);
    }
    let imports = imports::needed(program, &items, has_bodies);
    let sections = [start.trim_end(), imports.trim_end(), &items];
    Vec::from_iter(sections.into_iter().filter(|text| !text.is_empty())).join("\n\n") + "\n"
}

/// The test stands outside the library, and has to build its types.
fn made_public(program: &Program) -> Vec<Change> {
    let mut places: Vec<(&syn::Visibility, usize)> = Vec::new();
    for part in &program.parts {
        let (Kind::Type(item) | Kind::Constant(item)) = &part.kind else { continue };
        places.push(match item {
            syn::Item::Struct(own) => (&own.vis, bytes(&own.struct_token).start),
            syn::Item::Enum(own) => (&own.vis, bytes(&own.enum_token).start),
            syn::Item::Type(own) => (&own.vis, bytes(&own.type_token).start),
            syn::Item::Const(own) => (&own.vis, bytes(&own.const_token).start),
            syn::Item::Static(own) => (&own.vis, bytes(&own.static_token).start),
            _ => continue,
        });
        if let syn::Item::Struct(own) = item {
            for field in &own.fields {
                places
                    .push((&field.vis, field.ident.as_ref().map_or(bytes(&field.ty), bytes).start));
            }
        }
    }
    let change = |(visibility, next): (&syn::Visibility, usize)| match visibility {
        syn::Visibility::Inherited => (next..next, "pub ".to_string()),
        _ => (bytes(visibility), "pub".to_string()),
    };
    places.into_iter().map(change).collect()
}

/// The `todo!` shows the parameters, so that the compiler does not call them unused.
fn without_body(program: &Program, part: &Part) -> Vec<Change> {
    let Some(Function { signature, body, .. }) = part.function() else { return Vec::new() };
    let mut changes = Vec::new();
    let mut shown = Vec::new();
    for input in &signature.inputs {
        let (name, mutability) = match input {
            syn::FnArg::Receiver(own) => {
                ("self".to_string(), own.mutability.filter(|_| own.reference.is_none()))
            }
            syn::FnArg::Typed(typed) => match &*typed.pat {
                syn::Pat::Ident(own) => (own.ident.to_string(), own.mutability),
                _ => continue,
            },
        };
        // Whether a parameter needs a `mut` is for the answer to say.
        changes.extend(
            mutability.map(|word| (bytes(&word).start..bytes(&word).end + 1, String::new())),
        );
        let name = name.trim_start_matches("r#");
        shown.push(format!("{name}={{{name}:?}}"));
    }
    let task = match !shown.is_empty() && all_derive_debug(program) {
        true => format!("write `{}`, first for {}", part.name, shown.join(", ")),
        false => format!("write `{}`", part.name),
    };
    let indent = if part.owner.is_some() { "    " } else { "" };
    changes.push((bytes(body), format!("{{\n{indent}    todo!(\"{task}\")\n{indent}}}")));
    changes
}

fn all_derive_debug(program: &Program) -> bool {
    program.parts.iter().all(|part| match &part.kind {
        Kind::Type(syn::Item::Struct(syn::ItemStruct { attrs, .. }))
        | Kind::Type(syn::Item::Enum(syn::ItemEnum { attrs, .. })) => {
            attrs.iter().any(|attribute| {
                attribute.path().is_ident("derive")
                    && attribute.to_token_stream().to_string().contains("Debug")
            })
        }
        _ => true,
    })
}

fn cut(program: &Program, mark: &Mark) -> Change {
    let Mark { words, opening, closing, .. } = mark;
    let indent = program.text[opening.clone()].split("//").next().unwrap_or_default();
    let task = format!("{words:?}").replace('{', "{{").replace('}', "}}");
    let lines = program.text[opening.end..closing.start].trim_end();
    let is_last = program.text[closing.end..].trim_start().starts_with(['}', ')']);
    let end = if is_last && !lines.ends_with(';') { "" } else { ";" };
    (opening.start..closing.end, format!("{indent}todo!({task}){end}\n"))
}
