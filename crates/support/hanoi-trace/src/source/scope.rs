//! Which variables a place in the code has, and which call they belong to.

use super::{Kind, Piece, Role};

impl<'a> Piece<'a> {
    /// Returns the bindings that can be used here, the nearest first.
    pub fn visible(self) -> Vec<Piece<'a>> {
        let Some(function) = self.function() else { return Vec::new() };
        let mut found: Vec<Piece<'a>> = Vec::new();
        for binding in function.all(Kind::Binding).take_while(|binding| binding.id() < self.id()) {
            // In a pattern that can fail to match, `None` looks like a binding.
            let is_tested = binding.is_in(Kind::Arm) || binding.is_in(Kind::IfLet);
            let is_constant = is_tested && binding.name().starts_with(char::is_uppercase);
            let is_variable = !is_constant && !["_", "None"].contains(&binding.name());
            if is_variable && binding.reaches(self) {
                found.retain(|shadowed| shadowed.name() != binding.name());
                found.insert(0, binding);
            }
        }
        found
    }

    /// Returns whether `later` is in the scope of this binding.
    pub(crate) fn reaches(self, later: Piece<'_>) -> bool {
        let Some(owner) = self.parent() else { return false };
        let scope = match owner.kind() {
            Kind::Let | Kind::IfLet if owner.contains(later) => None,
            Kind::Let => owner.parent(),
            Kind::IfLet => {
                let condition = owner.ancestors().find(|piece| piece.role() == Role::Condition);
                let mut parts =
                    condition.and_then(Piece::parent).into_iter().flat_map(Piece::children);
                parts.find(|part| part.id() > owner.id())
            }
            Kind::Loop => owner.child(Role::Body),
            _ => Some(owner),
        };
        scope.is_some_and(|scope| scope.contains(later))
    }

    /// Returns the binding that this name stands for.
    pub fn binding(self) -> Option<Piece<'a>> {
        let name = Some(self.name()).filter(|_| self.is(Kind::Name))?;
        self.visible().into_iter().find(|binding| binding.name() == name)
    }

    /// Returns the names inside this piece that stand for `variable`.
    pub fn uses_of(self, variable: Piece<'a>) -> impl Iterator<Item = Piece<'a>> {
        let alike = self.all(Kind::Name).filter(move |name| name.name() == variable.name());
        alike.filter(move |name| name.binding() == Some(variable))
    }

    /// Returns whether a name inside this piece stands for `variable`.
    pub fn uses(self, variable: Piece<'a>) -> bool {
        self.uses_of(variable).next().is_some()
    }

    /// Returns the parameters of this function or closure.
    pub fn parameters(self) -> impl DoubleEndedIterator<Item = Piece<'a>> {
        self.children().filter(|child| child.is(Kind::Binding))
    }

    /// Returns whether the source gives this binding the type of a reference.
    pub fn is_reference(self) -> bool {
        self.written_type().is_some_and(|written| written.starts_with('&'))
    }

    /// Returns whether the source gives this binding the type of a `&mut`.
    pub fn is_lent(self) -> bool {
        self.is_reference() && self.written_type().is_some_and(|written| written.contains("mut "))
    }

    /// Returns whether this binding can be changed, or can change what it refers to.
    pub fn is_mutable(self) -> bool {
        self.is_lent() || self.line_before().trim_end().ends_with("mut")
    }

    /// Returns the function or the closure whose call runs this piece.
    ///
    /// A closure that is lent to a library's method, as in `.map(|x| ...)`, has no call of its own.
    /// It runs as a part of its function, like the body of a loop.
    pub fn frame(self) -> Option<Piece<'a>> {
        let is_inline = |closure: Piece<'_>| {
            let call = closure.parent().filter(|call| call.is_method_call());
            call.is_some_and(|call| call.callee().is_none()) && !closure.text().starts_with("move")
        };
        let function = self.function()?;
        self.ancestors()
            .find(|&piece| piece == function || (piece.is(Kind::Closure) && !is_inline(piece)))
    }

    /// Returns the variables that the running call has here, the oldest first. A variable that holds
    /// a closure has nothing to show, and is left out.
    pub(crate) fn variables(self) -> Vec<Piece<'a>> {
        let frame = self.parent().and_then(Piece::frame);
        let is_shown = |&variable: &Piece<'a>| {
            let value = variable.parent().and_then(|owner| owner.child(Role::Value));
            !value.is_some_and(|value| value.is(Kind::Closure))
                && frame.is_some_and(|frame| frame.holds(variable))
        };
        self.visible().into_iter().rev().filter(is_shown).collect()
    }

    /// Returns whether this function or closure declares `variable`, or uses it whole. A probe of
    /// any other variable would change what a closure captures.
    pub(crate) fn holds(self, variable: Piece<'a>) -> bool {
        self.contains(variable) || self.uses_of(variable).any(|name| !name.is_in(Kind::Field))
    }
}
