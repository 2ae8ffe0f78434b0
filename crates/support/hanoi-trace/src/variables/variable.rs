//! One variable, and how far what was seen in it still holds.

use std::rc::Rc;

use crate::source::{Kind, Piece, Role};
use crate::trace::Seen;

/// Parts of a type's name, and of a value's text, that show it can change through a `&`.
const CELL_TYPES: [&str; 4] = ["core::cell::", "::Mutex<", "::RwLock<", "::atomic::"];
const CELL_TEXTS: [&str; 3] = ["Cell { value: ", "Mutex { data: ", "RwLock { data: "];

/// How far a variable's text can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It holds this.
    Current,
    /// It holds this, and did not at the step before.
    Changed,
    /// It held this when it was last seen, and may have changed since.
    Old,
    /// Its value has been moved away.
    Moved,
    /// A part of its value has been moved away.
    PartlyMoved,
}

/// A variable at one moment.
#[derive(Clone, Debug)]
pub struct Variable<'a> {
    /// Where it is declared.
    pub binding: Piece<'a>,
    /// What is known of its value.
    pub state: State,
    /// Whether a later variable has taken its name.
    pub is_shadowed: bool,
    /// Where a line that has started moves it, and what that makes of it.
    pub(super) moved_at: Option<(Piece<'a>, State)>,
    /// All the names that stand for it.
    uses: Rc<[Piece<'a>]>,
    seen: Option<&'a Seen>,
    /// Whether a line that uses it has started since it was seen.
    is_touched: bool,
}

impl<'a> Variable<'a> {
    pub(super) fn new(binding: Piece<'a>) -> Variable<'a> {
        let uses = binding.function().into_iter().flat_map(|all| all.uses_of(binding)).collect();
        let state = State::Current;
        Variable {
            binding,
            state,
            is_shadowed: false,
            moved_at: None,
            uses,
            seen: None,
            is_touched: false,
        }
    }

    /// Returns its value, unless that has been moved, has no `Debug`, or has not been seen.
    pub fn text(&self) -> Option<&'a str> {
        self.seen.filter(|_| !self.is_moved())?.shown()
    }

    fn is_moved(&self) -> bool {
        matches!(self.state, State::Moved | State::PartlyMoved)
    }

    fn is_lent(&self) -> bool {
        self.binding.is_lent() || self.seen.is_some_and(|seen| seen.type_name.contains("&mut "))
    }

    fn is_mutable(&self) -> bool {
        self.is_lent() || self.binding.is_mutable()
    }

    fn is_cell(&self) -> bool {
        let Some(Seen { type_name, text: Some(text), .. }) = self.seen else { return false };
        CELL_TYPES.iter().any(|name| type_name.contains(name))
            || CELL_TEXTS.iter().any(|part| text.contains(part))
    }

    /// Moves on by one step, in which it has not been seen.
    fn age(&mut self, may_have_changed: bool) {
        let has_text = self.text().is_some() && self.seen.is_some_and(|seen| seen.label.is_none());
        if has_text && (may_have_changed || self.is_cell()) {
            self.state = State::Old;
        } else if self.state == State::Changed {
            self.state = State::Current;
        }
    }

    /// Takes what a probe has `seen` at `place`. There is none where rustc has refused it.
    pub(super) fn look(&mut self, seen: Option<&'a Seen>, place: Piece<'_>) {
        match (seen, self.moved_at) {
            (Some(seen), _) => {
                self.state =
                    if self.text() == seen.shown() { State::Current } else { State::Changed };
                self.seen = Some(seen);
                self.moved_at = None;
                self.is_touched = false;
            }
            (_, Some((piece, moved))) if piece.bytes().start < place.bytes().end => {
                self.state = moved
            }
            _ => self.age(self.is_touched && self.is_mutable()),
        }
        self.is_touched |= self.uses.iter().any(|&name| place.contains(name));
    }

    /// Moves on to where `line` has run up to the end of `site`. No probe looks there.
    pub(super) fn run_to(&mut self, line: Piece<'_>, site: Piece<'_>) {
        let has_run = |piece: Piece<'_>| piece.bytes().start < site.bytes().end;
        let is_given =
            |name: &Piece<'_>| name.role() == Role::Argument && name.parent() == Some(site);
        let is_owned =
            !self.binding.is_reference() && self.seen.is_some_and(|seen| seen.needs_drop);
        // A closure can change what it holds whenever it is called.
        let is_held = |name: Piece<'_>| {
            self.is_mutable()
                && name.around(Kind::Closure).is_some_and(|closure| !closure.contains(self.binding))
        };
        let may_change =
            |&name: &Piece<'_>| is_held(name) || (line.contains(name) && self.may_change_at(name));
        match self.moved_at {
            Some((piece, moved)) if has_run(piece) => self.state = moved,
            _ if is_owned && self.uses.iter().any(is_given) => self.state = State::Moved,
            _ => self.age(self.uses.iter().filter(|&&name| has_run(name)).any(may_change)),
        }
    }

    /// Moves on to where `line` has broken off, somewhere on its way.
    pub(super) fn break_off(&mut self, line: Piece<'_>) {
        let may_be_moved = self.moved_at.take().is_some();
        self.run_to(line, line);
        self.age(may_be_moved);
    }

    /// Returns whether what is done with it at this `name` could change it.
    fn may_change_at(&self, name: Piece<'_>) -> bool {
        // From `list` outwards, through `list[0].next`.
        let goes_on = |piece: Piece<'_>| {
            piece.parent().is_some_and(|whole| {
                matches!(whole.kind(), Kind::Field | Kind::Other | Kind::Parens)
                    && whole.children().next() == Some(piece)
            })
        };
        let place = name.ancestors().find(|&piece| !goes_on(piece)).unwrap_or(name);
        let Some(user) = place.parent() else { return false };
        match (user.kind(), user.callee()) {
            (Kind::Reference, _) => user.text().starts_with("&mut"),
            (Kind::Macro, _) => user.name().starts_with("write"),
            (Kind::Call, _) if place.role() != Role::Argument => self.is_mutable(),
            (Kind::Call, Some(callee)) if place != name => {
                let mut pairs = user.children().rev().zip(callee.parameters().rev());
                pairs.any(|(argument, parameter)| argument == place && parameter.is_lent())
            }
            _ => self.is_lent() && place == name,
        }
    }

    /// Takes the value of the same place in memory, if one of the `others` has it in view.
    pub(super) fn share(&mut self, others: &[Variable<'a>]) {
        let Some(own) = self.seen.filter(|_| self.state == State::Old) else { return };
        let is_same = |seen: &Seen| (&seen.place, &seen.type_name) == (&own.place, &own.type_name);
        let found =
            others.iter().find(|other| !other.is_moved() && other.seen.is_some_and(is_same));
        if let Some(other) = found {
            self.seen = other.seen;
            self.state = if other.state == State::Old { State::Old } else { State::Current };
        }
    }
}
