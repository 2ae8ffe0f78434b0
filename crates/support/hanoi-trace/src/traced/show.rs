//! Writes the code with which a copy shows its values to the probes.

use crate::probe::Shape;
use crate::source::{Definition, Variant};

pub(crate) const PROBE: &str = "::hanoi_trace::probe";

pub(super) const USE_SHOW: &str =
    "use ::hanoi_trace::probe::{WithDebug as _, WithNeither as _, WithParts as _};";

/// Returns the code that shows `value` in the best way that its type allows.
pub(super) fn shown(value: &str) -> String {
    format!("(&&{PROBE}::Show(&{value})).traced()")
}

/// Like [`shown`], but never by its parts.
pub(super) fn shown_as_text(value: &str) -> String {
    format!("(&&{PROBE}::Show(&{value})).traced_as_text()")
}

/// Returns the `impl` that gives a type its parts. Each field is shown in its own best way, so one
/// that can't be shown costs the others nothing.
pub(super) fn parts_of(definition: &Definition) -> String {
    let Definition { start, name, variants, .. } = definition;
    let mut clauses = definition.clauses.clone();
    clauses.extend(definition.type_parameters.iter().map(|one| format!("{one}: {PROBE}::Parts")));
    let clauses = clauses.join(", ");
    let arms: String = variants.iter().map(|variant| arm(variant, variants)).collect();
    let own_text = match definition.derives_debug {
        true => String::new(),
        false => format!(".with_own_text({})", shown_as_text("*self")),
    };
    format!(
        "{start} {PROBE}::Parts for {name} where {clauses} {{ \
         fn traced_parts(&self, traced_look: &mut {PROBE}::Look) -> {PROBE}::Content {{ {USE_SHOW} \
         let traced_content: {PROBE}::Content = match *self {{ {arms} }}; traced_content{own_text} }} }}"
    )
}

fn arm(variant: &Variant, all: &[Variant]) -> String {
    let Variant { path, name, fields } = variant;
    let is_like_option =
        matches!(all, [one, other] if one.fields.is_empty() != other.fields.is_empty());
    let shape = match fields[..] {
        [] if is_like_option => Shape::Nothing,
        _ if is_like_option || path == "Self" => Shape::Record,
        _ => Shape::Variant,
    };
    let mut pattern = String::new();
    let mut values = String::new();
    let mut names = Vec::new();
    for (number, field) in fields.iter().enumerate() {
        pattern += &format!("{field}: ref traced_{number}, ");
        values += &(shown(&format!("*traced_{number}")) + ", ");
        if field.parse::<usize>().is_err() {
            names.push(field.trim_start_matches("r#"));
        }
    }
    let names = names.join(" ");
    format!(
        "{path} {{ {pattern} }} => \
         traced_look.fields({PROBE}::Shape::{shape:?}, {name:?}, {names:?}, &[{values}]),"
    )
}
