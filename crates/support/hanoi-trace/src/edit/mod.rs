//! Small edits of a source, and one copy of it in which any of them can be switched on.

mod copy;
mod flow;
mod list;
mod order;
mod steps;
mod terms;
mod texts;
mod words;

pub(crate) use copy::{copy, drop_blamed};
pub use list::{Change, Edit};

use crate::source::{Piece, Source};

/// More than this would keep a student waiting for the compiler.
const MAX_EDITS: usize = 700;

/// Returns the edits that undo beginners' usual slips, in the functions that `is_wanted` accepts.
///
/// If some text came out wrong, `patch` has the part of it that differs, and what should be there.
pub fn small_edits<'a>(
    source: &'a Source,
    is_wanted: &dyn Fn(Piece<'_>) -> bool,
    patch: Option<(&str, &str)>,
) -> Vec<Edit<'a>> {
    let mut edits = list::Edits::default();
    for piece in source.pieces().filter(|piece| piece.function().is_some_and(is_wanted)) {
        for edit in [words::edit, terms::edit, order::edit, flow::edit, steps::edit] {
            edit(&mut edits, piece);
        }
        if let Some(patch) = patch {
            texts::edit(&mut edits, piece, patch);
        }
    }
    edits.likeliest(MAX_EDITS)
}
