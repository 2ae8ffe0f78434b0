//! One variable of a call.

use crate::memory::Value;
use crate::probe::{MOVED, Shape};
use crate::source::{Kind, Piece, Role};
use crate::trace::Seen;

/// What has become of a variable's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It holds this.
    Current,
    /// It holds this, and did not at the step before.
    Changed,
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
    /// What has become of its value.
    pub state: State,
    /// Whether a later variable has taken its name.
    pub is_shadowed: bool,
    /// `None` if it has been moved, has not been set, or can't be shown.
    pub value: Option<Value<'a>>,
    /// What it held at its call's step before.
    pub before: Option<Value<'a>>,
    /// Where a line that has started moves it, and what that makes of it.
    pub(super) moved_at: Option<(Piece<'a>, State)>,
    seen: Option<&'a Seen>,
}

impl<'a> Variable<'a> {
    pub(super) fn new(binding: Piece<'a>) -> Variable<'a> {
        let state = State::Current;
        Variable {
            binding,
            state,
            is_shadowed: false,
            value: None,
            before: None,
            moved_at: None,
            seen: None,
        }
    }

    /// Returns the name that the test has given to its place in memory.
    pub fn label(&self) -> Option<&'a str> {
        self.seen.filter(|_| self.value.is_some())?.label.as_deref()
    }

    /// Takes what a probe has `seen` at `place`. There is none where rustc has refused it.
    pub(super) fn look(
        &mut self,
        seen: Option<(&'a Seen, Option<Value<'a>>)>,
        place: Piece<'_>,
        time: usize,
    ) {
        match (seen, self.moved_at) {
            (Some((seen, value)), _) => {
                let label = self.label();
                self.seen = Some(seen);
                self.moved_at = None;
                self.state = State::Current;
                self.take(value, label);
            }
            (_, Some((piece, moved))) if piece.bytes().start < place.bytes().end => {
                self.lose(piece, moved, time)
            }
            // With no probe, rustc doesn't say whether it has been moved.
            _ if self.is_shadowed && self.is_owner() => self.value = None,
            _ => self.follow(time),
        }
    }

    /// Takes what its place in memory holds at this `time`.
    pub(super) fn follow(&mut self, time: usize) {
        self.take(self.value.map(|value| value.at(time)), self.label());
    }

    /// Like [`Variable::follow`], for a step at which its changes are no news.
    pub(super) fn wait(&mut self, time: usize) {
        self.value = self.value.map(|value| value.at(time));
        if self.state == State::Changed {
            self.state = State::Current;
        }
    }

    /// Moves on to where its line has run up to the end of `site`. No probe looks there.
    pub(super) fn run_to(&mut self, site: Piece<'a>, time: usize) {
        let is_given = |name: Piece<'a>| {
            name.role() == Role::Argument
                && name.name() == self.binding.name()
                && name.binding() == Some(self.binding)
        };
        match self.moved_at {
            Some((piece, moved)) if piece.bytes().start < site.bytes().end => {
                self.lose(piece, moved, time)
            }
            _ if self.is_owner() && site.children().any(is_given) => {
                self.lose(site, State::Moved, time)
            }
            _ if self.state == State::Changed => self.state = State::Current,
            _ => {}
        }
    }

    /// Moves on to where its line has broken off, before or after any move that it makes.
    pub(super) fn break_off(&mut self, time: usize) {
        if self.moved_at.take().is_some() {
            self.value = None;
        }
        self.wait(time);
    }

    fn is_owner(&self) -> bool {
        !self.binding.is_reference() && self.seen.is_some_and(|seen| seen.needs_drop)
    }

    fn take(&mut self, value: Option<Value<'a>>, label_before: Option<&str>) {
        self.before = std::mem::replace(&mut self.value, value);
        if value.is_some() && self.state != State::PartlyMoved {
            let is_same = match self.label() {
                Some(label) => Some(label) == label_before,
                None => self.before == value,
            };
            self.state = if is_same { State::Current } else { State::Changed };
        }
    }

    /// It keeps its value only if `piece` names it in a field that is given away, so that the memory
    /// shows the hole.
    fn lose(&mut self, piece: Piece<'_>, moved: State, time: usize) {
        let has_hole = |value: &Value<'_>| {
            value.parts().any(|part| part.shape() == Shape::Nothing && part.text() == MOVED)
        };
        let mut fields = piece.ancestors().skip(1).take_while(|around| around.is(Kind::Field));
        let is_given = fields.any(|field| field.given_field().is_some());
        let rest = self.value.filter(|_| moved == State::PartlyMoved && is_given);
        self.value = rest.map(|rest| rest.at(time)).filter(has_hole);
        self.state = moved;
    }
}
