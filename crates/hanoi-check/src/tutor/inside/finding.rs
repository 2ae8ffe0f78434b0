//! A place to point at, and the reason.

use hanoi_trace::{Call, Kind, Piece, Role};

use crate::diagnosis::cause::Cause;

/// A place in the student's code, and the reason to point at it.
#[derive(Clone, Debug)]
pub(super) struct Finding<'a> {
    pub piece: Piece<'a>,
    /// A few words to stand beside it.
    pub label: String,
    /// A sentence on what the run shows there.
    pub fact: Option<String>,
    /// Whether the line may only pass on another's mistake. It then needs a second witness.
    pub is_doubtful: bool,
    /// A better name than the test had for what went wrong.
    pub cause: Option<Cause>,
}

impl<'a> Finding<'a> {
    pub fn new(piece: Piece<'a>, label: impl Into<String>) -> Finding<'a> {
        Finding { piece, label: label.into(), fact: None, is_doubtful: false, cause: None }
    }

    pub fn fact(self, sentence: String) -> Finding<'a> {
        Finding { fact: Some(sentence), ..self }
    }

    pub fn doubtful_if(self, is_doubtful: bool) -> Finding<'a> {
        Finding { is_doubtful, ..self }
    }

    pub fn because(self, cause: Cause) -> Finding<'a> {
        Finding { cause: Some(cause), ..self }
    }
}

/// Returns the expression around `piece`. To underline the one wrong word would give the fix away.
pub(super) fn widen(piece: Piece<'_>) -> Piece<'_> {
    let mut wide = piece;
    while let Some(parent) = wide.parent().filter(|parent| parent.line() == piece.line()) {
        let is_expression = !matches!(
            parent.kind(),
            Kind::Block
                | Kind::Statement
                | Kind::Let
                | Kind::If
                | Kind::Loop
                | Kind::Match
                | Kind::Arm
                | Kind::Function
        );
        if !is_expression || wide.callee().is_some() {
            break;
        }
        wide = parent;
    }
    wide
}

/// Returns the variables of `line` that an earlier `let` has worked out without a smaller call.
pub(super) fn earlier_variables(line: Piece<'_>) -> Vec<Piece<'_>> {
    let is_earlier = |owner: Piece<'_>| {
        owner.is(Kind::Let) && !line.contains(owner) && owner.own_calls().is_empty()
    };
    let variables = line.all(Kind::Name).filter_map(Piece::binding);
    variables.filter(|variable| variable.parent().is_some_and(is_earlier)).collect()
}

/// Returns the variable of a `let` that is the whole first argument of `call`, or is lent as that.
pub(super) fn first_variable(call: Piece<'_>) -> Option<Piece<'_>> {
    let passed =
        call.child(Role::Argument)?.descendants().find(|piece| !piece.is(Kind::Reference))?;
    passed.binding().filter(|variable| variable.is_in(Kind::Let))
}

/// Returns whether `value` is a call such as `list.clone()`.
pub(super) fn is_copy(value: Piece<'_>) -> bool {
    value.is(Kind::Call) && ["clone", "cloned", "to_vec", "to_owned"].contains(&value.name())
}

/// Finds the first choice that `call` has made, which should have ended it.
pub(super) fn gets_past<'a>(call: &Call<'a>) -> Option<Finding<'a>> {
    let choice =
        call.lines.iter().flat_map(|line| line.children()).find(|piece| piece.is(Kind::If))?;
    Some(Finding::new(choice.child(Role::Condition)?, "even the smallest problem gets past this"))
}

/// Returns whether `variable` gets its value from an `if` or a `match`.
pub(super) fn is_chosen(variable: Piece<'_>) -> bool {
    let made = variable.parent().filter(|owner| owner.is(Kind::Let));
    made.is_some_and(|made| made.has(Kind::If) || made.has(Kind::Match))
}

/// Returns whether `value` is a chain of methods on several lines. Any of them could be at fault.
pub(super) fn is_long_chain(value: Piece<'_>) -> bool {
    value.is_method_call() && value.lines().len() > 2
}
