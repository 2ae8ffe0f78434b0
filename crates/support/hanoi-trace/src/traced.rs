//! Writes the copy of a source that records a trace.

use crate::source::{File, Kind, Piece, Role, Source};

pub(crate) const PROBE: &str = "::hanoi_trace::probe";

/// With `shows_after`, a `&mut` argument is also shown after the call. That does not compile if
/// the result still borrows from it.
pub(crate) fn copy(source: &Source, shows_after: bool) -> Vec<File> {
    source.rewrite(&|piece, text| {
        let (Some(function), Some(parent)) = (piece.function(), piece.parent()) else {
            return text;
        };
        let id = piece.id();
        let text = match piece.kind() {
            Kind::Let | Kind::Statement => format!("{PROBE}::at({id}); {text}"),
            Kind::Call if piece.callee().is_some() => {
                format!("{PROBE}::called({PROBE}::calling({id}), {text})")
            }
            Kind::Call if piece.name() == "stdin" => {
                format!("{PROBE}::called({PROBE}::input(), {text})")
            }
            _ => text,
        };
        let is_else_if =
            piece.role() == Role::Condition && parent.is_in(Kind::If) && !piece.has(Kind::IfLet);
        match piece.role() {
            Role::Body if parent == function => recorded(function, &text, shows_after),
            Role::Body => format!("{{ {PROBE}::at({}); {text} }}", parent.id()),
            _ if is_else_if => format!("{{ {PROBE}::at({id}); {text} }}"),
            _ => text,
        }
    })
}

/// Returns a function's body, between the probes for its start and its end.
fn recorded(function: Piece<'_>, body: &str, shows_after: bool) -> String {
    let mut arguments = String::new();
    let mut after = String::new();
    for parameter in function.children().filter(|child| child.is(Kind::Binding)) {
        let name = parameter.name();
        let shown = format!("(&{PROBE}::Show(&{name})).show()");
        if parameter.written_type().is_some_and(|written| written.starts_with("&mut")) {
            let entry = format!("({name:?}, {PROBE}::label_of(&*{name}).or_else(|| {shown})), ");
            arguments += &entry;
            after += if shows_after { &entry } else { "" };
        } else {
            arguments += &format!("({name:?}, {shown}), ");
        }
    }
    let result = match function.written_type() {
        Some(written) if !written.contains("impl ") && written != "!" => format!("-> {written}"),
        _ => String::new(),
    };
    format!(
        "{{ use {PROBE}::{{WithDebug as _, WithoutDebug as _}}; \
         {PROBE}::enter({id}, || ::std::vec![{arguments}]); \
         let traced_result = {PROBE}::body(|| {result} {body}); \
         {PROBE}::leave(|| ((&{PROBE}::Show(&traced_result)).show(), ::std::vec![{after}])); \
         traced_result }}",
        id = function.id(),
    )
}
