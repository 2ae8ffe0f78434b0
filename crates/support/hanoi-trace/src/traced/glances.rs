//! Writes the probes that watch for changes in the middle of a line.

use super::copy::Writer;
use super::plan::Probe;
use super::show::{PROBE, shown};
use crate::source::{FieldPath, Kind, Piece};

impl<'a> Writer<'a, '_> {
    /// Watches what this piece may change. Code without probes puts that in doubt. It is looked at
    /// again at once, unless the next line's look comes soon enough.
    pub(super) fn with_glances(&self, piece: Piece<'a>, mut text: String) -> String {
        // In `cell.borrow_mut().list.pop()`, only the borrow can see what the call has done.
        if let Some(call) = piece.parent().filter(|call| call.changes_in_cell() == Some(piece)) {
            return self.around(
                call,
                "(match &mut ",
                text,
                &format!("{{ traced_place => {PROBE}::then(traced_place"),
            );
        }
        if piece.changes_in_cell().is_some() {
            let after = format!(", {PROBE}::glance(&[{}], false)) }})", shown("*traced_place"));
            return text + &self.put(Probe::Around(piece), &after);
        }
        if let Some(field) = piece.given_field() {
            return self.around(
                piece,
                &format!("{{ {PROBE}::given({});", shown(&field.text())),
                text,
                "}",
            );
        }
        let paths = piece.changed_paths();
        let is_own = piece.callee().is_some_and(|callee| callee.is(Kind::Function));
        if paths.is_empty() || !self.allows(piece) || (is_own && !piece.is_followed_by_steps()) {
            return text;
        }
        let is_needed_soon = piece.is_assignment()
            || piece.is_followed_by_steps()
            || paths.iter().any(FieldPath::is_brief);
        let glance = |is_after: bool, lent_at_once: bool| {
            let mut places = String::new();
            for (number, path) in paths.iter().enumerate() {
                let place = self.shown(path.variable, &path.text()) + ",";
                places += &self.put(Probe::Glance { at: piece, number, is_after }, &place);
            }
            self.around(
                piece,
                &format!("{PROBE}::glance(&["),
                places,
                &format!("], {lent_at_once})"),
            )
        };
        if !piece.is_assignment() {
            // While its arguments are worked out, it has changed nothing yet.
            let lent_at_once = !piece.all(Kind::Call).any(|call| call.callee().is_some());
            let both = glance(false, lent_at_once) + &self.put(Probe::Around(piece), ",") + &text;
            text = self.around(piece, &format!("{PROBE}::lent("), both, ")");
        }
        if is_needed_soon {
            let both = text + &self.put(Probe::Around(piece), ",") + &glance(true, false);
            text = self.around(piece, &format!("{PROBE}::then("), both, ")");
        }
        text
    }
}
