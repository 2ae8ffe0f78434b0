//! Which pieces give a call its result.

use super::{Kind, Piece, Role};

impl<'a> Piece<'a> {
    /// Returns whether a call returns the value of this piece.
    pub fn gives_result(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_passed_on = match parent.kind() {
            Kind::Function | Kind::Closure => {
                return self.role() == Role::Body && parent.frame() == Some(parent);
            }
            Kind::Return => return parent.is_directly_in_frame(),
            Kind::Block => parent.tail() == Some(self),
            Kind::If => parent.has_else() && self.role() != Role::Condition,
            Kind::Match => self.is(Kind::Arm),
            Kind::Arm => self.role() == Role::Body,
            kind => kind == Kind::Statement,
        };
        is_passed_on && parent.gives_result()
    }

    /// Returns whether this piece can leave its call. In `map(|x| ...)` it leaves only the closure.
    pub(crate) fn is_directly_in_frame(self) -> bool {
        let is_callable =
            |around: &Piece<'_>| around.is(Kind::Closure) || around.is(Kind::Function);
        self.ancestors().skip(1).find(is_callable) == self.parent().and_then(Piece::frame)
    }

    /// Returns the expression that ends this block.
    pub(crate) fn tail(self) -> Option<Piece<'a>> {
        self.children()
            .last()
            .filter(|last| last.is(Kind::Statement) && !last.text().ends_with(';'))
    }

    /// Returns whether this `if` has an `else`.
    pub(crate) fn has_else(self) -> bool {
        self.children().count() == 3
    }
}
