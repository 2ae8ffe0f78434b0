//! What goes into a traced copy, as far as rustc has allowed it.

use std::collections::HashSet;

use crate::source::{Kind, Piece, Role};

/// Who starts the trace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// A test, which calls the copy as a library.
    Test,
    /// The copy's `main`.
    Main,
    /// The copy, for the expression in [`CALL_FILE`](super::CALL_FILE). That is read as if it stood
    /// after the piece with this id.
    Expression(usize),
}

/// Text that is put into the copy, and that can be left out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Probe<'a> {
    /// Looks at a variable, as `at` starts or when it has been worked out.
    Value { variable: Piece<'a>, at: Piece<'a>, byte: usize },
    /// Records that this piece starts.
    Step(Piece<'a>),
    /// Stands around this expression, to record its value or that it makes a call.
    Around(Piece<'a>),
    /// Looks at one of the places that `at` may change, before it runs or after.
    Glance { at: Piece<'a>, number: usize, is_after: bool },
    /// Lets the parts of this type be looked at.
    Parts(Piece<'a>),
    /// Asks that of this type parameter, or of the types that have this trait.
    Bound(Piece<'a>),
}

/// A place where rustc says that a variable is moved.
#[derive(PartialEq, Eq)]
pub(super) struct Move<'a> {
    pub variable: Piece<'a>,
    pub piece: Piece<'a>,
    pub is_partial: bool,
}

pub(super) struct Plan<'a> {
    pub start: Start,
    pub omitted: HashSet<Probe<'a>>,
    /// Those of the omitted looks at which their variable's borrow has ended.
    pub ended: HashSet<Probe<'a>>,
    /// The variables and the type parameters whose types have turned out to have no parts.
    pub without_parts: HashSet<Piece<'a>>,
    pub moves: Vec<Move<'a>>,
}

impl<'a> Move<'a> {
    /// Returns whether it is made each time that `piece` runs. For a loop, that is each round.
    pub fn is_sure_in(&self, piece: Piece<'a>) -> bool {
        let condition = piece.child(Role::Condition).filter(|_| piece.is(Kind::Loop));
        let is_in_pattern = self.piece.is(Kind::IfLet) || self.piece.is_in(Kind::IfLet);
        self.sure_in() == Some(piece)
            || condition.is_some_and(|all| is_in_pattern && all.contains(self.piece))
    }

    /// Returns the nearest piece that runs only if this move is made: a statement, an arm, the right
    /// side of `&&` or `||`, or for the pattern of an `if let` the first statement under it.
    fn sure_in(&self) -> Option<Piece<'a>> {
        if self.piece.is(Kind::Binding) && self.piece.is_in(Kind::IfLet) {
            let choice = self.piece.parent()?.parent()?;
            return choice.children().nth(1)?.children().next();
        }
        self.piece.ancestors().find(|&piece| {
            let before = piece
                .parent()
                .filter(|both| both.is(Kind::Binary))
                .and_then(|both| both.children().nth(1));
            let may_be_skipped = before
                .is_some_and(|sign| sign.id() < piece.id() && ["&&", "||"].contains(&sign.text()));
            may_be_skipped || matches!(piece.kind(), Kind::Let | Kind::Statement | Kind::Arm)
        })
    }
}

impl Plan<'_> {
    /// Returns a number that grows with each thing that is given up.
    pub fn losses(&self) -> usize {
        self.omitted.len() + self.without_parts.len()
    }

    pub fn new(start: Start) -> Self {
        Plan {
            start,
            omitted: HashSet::new(),
            ended: HashSet::new(),
            without_parts: HashSet::new(),
            moves: Vec::new(),
        }
    }
}

impl<'a> Probe<'a> {
    pub fn piece(self) -> Piece<'a> {
        match self {
            Probe::Value { at, .. } | Probe::Glance { at, .. } => at,
            Probe::Step(piece)
            | Probe::Around(piece)
            | Probe::Parts(piece)
            | Probe::Bound(piece) => piece,
        }
    }
}
