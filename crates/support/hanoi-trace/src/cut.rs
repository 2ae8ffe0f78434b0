//! Writes the copy in which a recursion can be cut off.
//!
//! If a function's results are as right with its deeper calls cut off as without, then those calls
//! have done none of the work.

use crate::source::{File, Kind, Piece, Role, Source};
use crate::traced::PROBE;

pub(crate) fn copy(source: &Source) -> Vec<File> {
    source.rewrite(&rewrite)
}

fn rewrite(piece: Piece<'_>, text: String) -> String {
    let is_in_function = piece.function().is_some();
    match (piece.role(), piece.parent()) {
        (Role::Body, Some(function)) if is_function(function) => cuttable(function, &text),
        (Role::Body, Some(closure)) if closure.is(Kind::Closure) => lazy(closure, &text),
        (Role::Body, Some(repeat)) if repeat.is(Kind::Loop) && is_in_function => {
            format!("{{ {PROBE}::tick(); {text} }}")
        }
        // A `const fn` could call no probe.
        _ if is_function(piece) => text.strip_prefix("const ").unwrap_or(&text).to_string(),
        _ => text,
    }
}

/// A `const fn` may be needed as one, so it is left alone unless it makes a call.
fn is_function(piece: Piece<'_>) -> bool {
    let makes_a_call = || piece.all(Kind::Call).any(|call| call.callee().is_some());
    let is_constant = piece.name().is_empty();
    piece.is(Kind::Function) || (piece.is(Kind::SealedFunction) && !is_constant && makes_a_call())
}

fn cuttable(function: Piece<'_>, body: &str) -> String {
    let result = function.written_type().filter(|name| !name.contains("impl ") && *name != "!");
    let blank = match result {
        Some("bool") => format!("return {PROBE}::blank_bool();"),
        Some(result) => format!(
            "use {PROBE}::{{BlankOk as _, NoBlank as _}}; \
             return {PROBE}::Blank::<{result}>(::core::marker::PhantomData).value();"
        ),
        None => format!("{PROBE}::give_up();"),
    };
    format!(
        "{{ let cut_probe = {PROBE}::nest({}, {:?}); if cut_probe.is_cut {{ {blank} }} {body} }}",
        function.id(),
        function.name()
    )
}

/// A lazy iterator or another thread can run a closure when its function is no longer under way.
/// The closure then counts for as much as a recursion of that function.
fn lazy(closure: Piece<'_>, body: &str) -> String {
    let function = closure.function().map_or(0, Piece::id);
    format!(
        "{{ let cut_probe = ({PROBE}::nest({}, \"\"), {PROBE}::nest_apart({function})); \
         if cut_probe.0.is_cut {{ {PROBE}::give_up(); }} {body} }}",
        closure.id()
    )
}
