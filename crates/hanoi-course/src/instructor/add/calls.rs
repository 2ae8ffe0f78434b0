//! Writes the code that calls the functions with stored values. The test and the recording share it.

use hanoi_check::tutor::exchange::Refusal;
use quote::ToTokens;

use super::part::{self, Part};
use super::program::Program;
use super::signature::{Parameter, Passing, Signature, check_type, stored_types};

/// Returns the list `ASKED_FUNCTIONS`, and all that it needs. They are in the crate `library`.
pub fn code(
    program: &Program,
    functions: &[Signature<'_>],
    library: &str,
) -> Result<String, Refusal> {
    let mut code = "struct ThisTest;\n\n".to_string();
    code.extend(stored_types(program, functions)?.into_iter().filter_map(storage));
    code += "const ASKED_FUNCTIONS: &[recorded::Function] = &[\n";
    for function in functions {
        let parameters: String = function.parameters.iter().map(parameter).collect();
        let compare = match program.comparison(function.part) {
            Some(comparison) => compare(program, function, comparison)?,
            None => "None".to_string(),
        };
        code += &format!(
            "    recorded::Function {{
        path: {:?},
        parameters: &[\n{parameters}        ],
        call: |values| {{\n{}        }},
        compare: {compare},
    }},\n",
            function.part.path(),
            call(function, library),
        );
    }
    Ok(code + "];\n")
}

/// Returns an expression for the text of the value that `reference` leads to.
pub fn text_of(reference: &str) -> String {
    format!("recorded::text::<ThisTest>({reference})")
}

fn part_of(whole: &str, index: usize) -> String {
    format!("recorded::part::<ThisTest, _>({whole}, {index})?")
}

fn parameter(Parameter { name, owned_type, passing, .. }: &Parameter) -> String {
    format!(
        "            recorded::Parameter {{ name: {name:?}, is_changed: {}, \
         rewrite: recorded::rewrite::<ThisTest, {owned_type}> }},\n",
        *passing == Passing::Mutable
    )
}

fn call(function: &Signature<'_>, library: &str) -> String {
    let mut lines = Vec::new();
    let mut arguments = Vec::new();
    let mut outcome = vec![text_of("&result")];
    for (index, Parameter { owned_type, passing, .. }) in function.parameters.iter().enumerate() {
        let name = format!("argument_{index}");
        lines.push(format!("let mut {name}: {owned_type} = {};", part_of("values", index)));
        arguments.push(match passing {
            Passing::Value => name.clone(),
            Passing::Shared => format!("&{name}"),
            Passing::Mutable => format!("&mut {name}"),
        });
        if *passing == Passing::Mutable {
            outcome.push(text_of(&format!("&{name}")));
        }
    }
    let Signature { part, result, .. } = function;
    lines.push(format!(
        "let result: {result} = {library}::{}({});",
        part.path(),
        arguments.join(", ")
    ));
    lines.push(format!("Some(vec![{}])", outcome.join(", ")));
    lines.iter().map(|line| format!("            {line}\n")).collect()
}

/// A comparison's parameters say by their names which values it gets.
fn compare(
    program: &Program,
    function: &Signature<'_>,
    comparison: &Part,
) -> Result<String, Refusal> {
    let has_same_name = function.parameters.iter().any(|one| one.name == "result");
    let mut names = vec![if has_same_name { "returned" } else { "result" }];
    names.extend(function.parameters.iter().map(|one| match one.name.as_str() {
        "self" => "this",
        name => name,
    }));
    let mut arguments = Vec::new();
    for input in comparison.function().into_iter().flat_map(|own| &own.signature.inputs) {
        let syn::FnArg::Typed(input) = input else { continue };
        let words = part::words(&input.pat);
        let Some(index) = names.iter().position(|name| words.contains(*name)) else {
            let problem = format!("this parameter of `{}` stands for no value", comparison.name);
            let tip = format!("give it one of these names: {}", names.join(", "));
            return Err(Refusal::new(part::line(input), problem, tip));
        };
        check_type(program, &input.ty, &[])?;
        arguments.push(part_of("values", index));
    }
    let compared = format!("&{}({})", comparison.name, arguments.join(", "));
    Ok(format!("Some(|values| Some({}))", text_of(&compared)))
}

/// Returns the `impl` with which a struct or an enum is stored. It goes by their fields, and so
/// needs no derive.
fn storage(item: &syn::Item) -> Option<String> {
    let (name, generics, variants): (_, _, Vec<(String, &syn::Ident, &syn::Fields)>) = match item {
        syn::Item::Struct(own) => {
            (&own.ident, &own.generics, vec![("Self".to_string(), &own.ident, &own.fields)])
        }
        syn::Item::Enum(own) => {
            let variants = own.variants.iter();
            let variants =
                variants.map(|one| (format!("Self::{}", one.ident), &one.ident, &one.fields));
            (&own.ident, &own.generics, variants.collect())
        }
        _ => return None,
    };
    let mut reading = String::new();
    let mut writing = String::new();
    for (path, name, fields) in variants {
        let mut parts = Vec::new();
        let mut pattern = Vec::new();
        let mut named = Vec::new();
        for (index, (member, field)) in fields.members().zip(fields).enumerate() {
            let member = member.to_token_stream();
            let label = field.ident.as_ref().map(ToString::to_string).unwrap_or_default();
            parts.push(format!("{member}: {}", part_of("value", index)));
            pattern.push(format!("{member}: field_{index}"));
            named.push(format!("({:?}, field_{index})", label.trim_start_matches("r#")));
        }
        let [parts, pattern, named] = [parts, pattern, named].map(|list| list.join(", "));
        reading += &format!("            \"{name}\" => Some({path} {{ {parts} }}),\n");
        writing += &format!(
            "            {path} {{ {pattern} }} => \
             recorded::write_fields::<ThisTest>(f, \"{name}\", &[{named}]),\n"
        );
    }
    let mut generics = generics.clone();
    for parameter in generics.type_params_mut() {
        parameter.bounds.push(syn::parse_quote!(recorded::Data<ThisTest>));
    }
    let (parameters, arguments, clauses) = generics.split_for_impl();
    Some(format!(
        "impl{} recorded::Data<ThisTest> for {name}{} {}{{
    fn read(value: recorded::Value<'_>) -> Option<Self> {{
        match value.text() {{\n{reading}            _ => None,
        }}
    }}

    fn write(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {{
        match self {{\n{writing}        }}
    }}
}}\n\n",
        parameters.to_token_stream(),
        arguments.to_token_stream(),
        clauses.to_token_stream(),
    ))
}
