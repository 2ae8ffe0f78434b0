//! Writes the program that records a solution's calls, and the test that holds them.

use hanoi_check::tutor::exchange::{Refusal, Table};
use syn::visit::{self, Visit};

use super::part::{Kind, bytes, line};
use super::program::{Change, Program};
use super::signature::Signature;
use super::{calls, imports};

/// Returns the author's file with a probe in each function. Every line keeps its number.
pub fn recording(program: &Program, functions: &[Signature<'_>]) -> Result<String, Refusal> {
    let main = program.main()?;
    let mut probes = Probes { functions, changes: Vec::new() };
    for part in program.solution() {
        match &part.kind {
            Kind::Function(function) => probes.add(&function.signature, &function.body),
            Kind::Other(item) => probes.visit_item(item),
            _ => {}
        }
    }
    let name = main.function().map(|main| bytes(&main.signature.ident));
    probes.changes.extend(name.map(|name| (name, "authors_main".to_string())));
    let lines: Vec<usize> = functions.iter().map(|function| function.part.line).collect();
    Ok(format!(
        "{}\nuse hanoi_check::tutor::recorded;\nhanoi_check::cap_memory!();\n{}\
         fn main() {{ recorded::record(authors_main, {}, ASKED_FUNCTIONS, &{lines:?}); }}\n",
        program.changed(0..program.text.len(), &probes.changes),
        calls::code(program, functions, "crate")?,
        main.line
    ))
}

struct Probes<'a> {
    functions: &'a [Signature<'a>],
    changes: Vec<Change>,
}

impl Probes<'_> {
    /// Adds the probe of a function, and of each that is declared inside it.
    fn add(&mut self, signature: &syn::Signature, body: &syn::Block) {
        let is_this = |asked: &Signature<'_>| {
            asked.part.function().is_some_and(|own| bytes(&own.body) == bytes(body))
        };
        let asked = self.functions.iter().position(is_this).map(|index| {
            let texts =
                self.functions[index].parameters.iter().map(|own| calls::text_of(&own.value));
            format!("Some(({index}, &|| vec![{}]))", Vec::from_iter(texts).join(", "))
        });
        let asked = asked.as_deref().unwrap_or("None");
        let probe = format!("let _entered = recorded::enter({}, {asked});", line(&signature.ident));
        let start = bytes(body).start + 1;
        if signature.constness.is_none() {
            self.changes.push((start..start, probe));
        }
        visit::visit_block(self, body);
    }
}

impl Visit<'_> for Probes<'_> {
    fn visit_item_fn(&mut self, inner: &syn::ItemFn) {
        self.add(&inner.sig, &inner.block);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.add(&method.sig, &method.block);
    }
}

/// Returns the test of the crate `library`.
pub fn test(
    program: &Program,
    functions: &[Signature<'_>],
    table: &Table,
    library: &str,
    call_limit: Option<usize>,
) -> Result<String, Refusal> {
    let mut code = calls::code(program, functions, library)?;
    let mut comparisons =
        Vec::from_iter(functions.iter().filter_map(|own| program.comparison(own.part)));
    comparisons.dedup();
    for comparison in &comparisons {
        code += &format!("\n{}\n", &program.text[comparison.bytes.clone()]);
    }
    let mut imports = imports::needed(program, &code, !comparisons.is_empty());
    for part in program.solution().into_iter().filter(|part| part.owner.is_none()) {
        // What the test does not import, a student may remove.
        let is_needed = code.contains(&part.name) || imports.contains(&part.name);
        if matches!(part.kind, Kind::Type(_) | Kind::Constant(_)) && is_needed {
            imports += &format!("use {library}::{};\n", part.name);
        }
    }
    let mut demands = String::new();
    for (function, _) in functions.iter().zip(&table.summaries).filter(|(_, own)| own.nested > 1) {
        demands += &format!("        exam.require_recursion({:?})?;\n", function.part.name);
    }
    let check = match call_limit {
        Some(limit) => format!("exam.limit_calls({limit}, |exam| RECORDED_CALLS.check(exam))"),
        None => "RECORDED_CALLS.check(exam)".to_string(),
    };
    let rows = &table.rows;
    let fence =
        (1..).map(|count| "#".repeat(count)).find(|fence| !rows.contains(&format!("\"{fence}")));
    let fence = fence.expect("the numbers never end");
    Ok(format!(
        "//! Makes the calls that are listed at the end, smallest first, and compares their outcomes.
//!
//! `hanoi-course add` has written this test. To change it, add the exercise's file again.

#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(unused, clippy::all, reason = \"the same code is written for any signature\")]

use hanoi_check::tutor::{{self, recorded}};
{imports}
hanoi_check::cap_memory!();

#[test]
fn each_call_has_the_right_outcome() {{
    tutor::examine(|exam| {{
        {check}?;
{demands}        Ok(())
    }});
}}

{code}
/// On each line: how deep the solution went, the function, its arguments, its result, and what it
/// left in each `&mut` argument. A call that starts with `-` is only used to explain a failure.
static RECORDED_CALLS: recorded::Recorded = recorded::Recorded::new(ASKED_FUNCTIONS, r{fence}\"
{rows}\"{fence});
"
    ))
}
