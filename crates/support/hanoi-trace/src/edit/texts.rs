//! Edits inside the quotes of a string.

use super::list::{Change, Edits};
use crate::source::{Kind, Piece};

/// In a longer string, there would be too many places to try.
const MAX_LENGTH: usize = 80;

/// `patch` is a part of a text that came out wrong, and what should stand there.
pub(super) fn edit<'a>(edits: &mut Edits<'a>, piece: Piece<'a>, patch: (&str, &str)) {
    let text = piece.text();
    if !piece.is(Kind::Text) || text.len() > MAX_LENGTH {
        return;
    }
    let splice = |start: usize, length: usize, new: &str| {
        format!("{}{new}{}", &text[..start], &text[start + length..])
    };
    let end = text.len() - 1;
    let mut others = vec![text.replace("\\n", "")];

    // What came out, as it would be typed.
    let [wrong, right] = [patch.0, patch.1].map(|part| part.escape_debug().to_string());
    for (start, _) in text.match_indices(&wrong).filter(|&(start, _)| is_plain_place(text, start)) {
        others.push(splice(start, wrong.len(), &right));
    }
    if text.starts_with('"') && !text.ends_with("\\n\"") {
        others.push(splice(end, 0, "\\n"));
    }
    // What stands at one end belongs at the other.
    let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or_default();
    for place in [inner.find('{'), inner.find('}').map(|brace| brace + 1)].into_iter().flatten() {
        others.push(format!("\"{}{}\"", &inner[place..], &inner[..place]));
    }
    let is_format = piece.is_in(Kind::Macro);
    for variable in piece.visible() {
        let braced = format!("{{{}}}", variable.name());
        let is_output =
            piece.ancestors().any(|around| around.is(Kind::Loop) && !around.contains(variable));
        if variable.likely_type() == Some("String") && !is_output && text.starts_with('"') {
            others.push(match is_format {
                true => splice(1, 0, &braced),
                false => format!("(&*format!(\"{braced}{{}}\", {text}).leak())"),
            });
        }
        // A name without its braces, or a number from the example.
        let digits = text.match_indices(|letter: char| letter.is_ascii_digit());
        for (start, old) in text.match_indices(variable.name()).chain(digits) {
            if is_format && is_plain_place(text, start) {
                others.push(splice(start, old.len(), &braced));
            }
        }
    }
    for other in others {
        edits.replace(Change::Word, piece, other);
    }
}

/// Returns whether `place` is between the quotes, and in no escape and no pair of braces.
fn is_plain_place(literal: &str, place: usize) -> bool {
    let before = &literal[..place];
    let is_in_braces = before.rfind('{') > before.rfind('}');
    0 < place && place < literal.len() && !before.ends_with('\\') && !is_in_braces
}
