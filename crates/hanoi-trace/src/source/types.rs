//! Which variables a piece can see, and a guess at their types.
//!
//! The guesses only spare rustc some edits that could not compile. `None` means "any type".

use super::{Kind, Piece, Role};

/// The type of a number that is written without one.
pub(crate) const ANY_INTEGER: &str = "{integer}";

fn is_integer(name: &str) -> bool {
    let bits = name.strip_prefix(['u', 'i']);
    name == ANY_INTEGER || bits.is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok())
}

impl<'a> Piece<'a> {
    /// Returns the bindings that can be used here, the nearest first.
    pub fn visible(self) -> Vec<Piece<'a>> {
        let Some(function) = self.function() else { return Vec::new() };
        let mut found: Vec<Piece<'a>> = Vec::new();
        for binding in function.all(Kind::Binding).take_while(|binding| binding.id() < self.id()) {
            let scope = match binding.parent() {
                Some(owner) if owner.is(Kind::Let) || owner.is(Kind::IfLet) => {
                    owner.parent().filter(|_| !owner.contains(self))
                }
                owner => owner,
            };
            // In a pattern, `None` looks like a binding.
            let is_variable = !binding.name().starts_with(char::is_uppercase);
            if is_variable && scope.is_some_and(|scope| scope.contains(self)) {
                found.retain(|shadowed| shadowed.name() != binding.name());
                found.insert(0, binding);
            }
        }
        found
    }

    /// Returns the bindings that an edit may use here. To use the `total` of `let total = 0` could
    /// decide its type.
    pub(crate) fn usable(self) -> Vec<Piece<'a>> {
        let is_undecided = |variable: &Piece<'_>| {
            variable.is_in(Kind::Let) && variable.likely_type() == Some(ANY_INTEGER)
        };
        self.visible().into_iter().filter(|variable| !is_undecided(variable)).collect()
    }

    /// Returns the binding that this name stands for.
    pub fn binding(self) -> Option<Piece<'a>> {
        let name = Some(self.name()).filter(|_| self.is(Kind::Name))?;
        self.visible().into_iter().find(|binding| binding.name() == name)
    }

    /// Returns whether this binding can be changed, or can change what it refers to.
    pub(crate) fn is_mutable(self) -> bool {
        let is_reference = self.written_type().is_some_and(|written| written.starts_with("&mut"));
        is_reference || self.line_before().trim_end().ends_with("mut")
    }

    /// Returns the type of this function's result, and then those of its parameters.
    pub(crate) fn signature(self) -> Vec<Option<&'a str>> {
        let parameters = self.children().filter(|child| child.is(Kind::Binding));
        [self].into_iter().chain(parameters).map(Piece::written_type).collect()
    }

    /// Returns whether this could be a whole number.
    pub(crate) fn may_be_integer(self) -> bool {
        self.likely_type().is_none_or(is_integer)
    }

    /// Returns whether `other` could stand in this piece's place.
    pub(crate) fn may_match(self, other: Piece<'_>) -> bool {
        match (self.likely_type(), other.likely_type()) {
            (Some(ANY_INTEGER), Some(name)) | (Some(name), Some(ANY_INTEGER)) => is_integer(name),
            (Some(one), Some(other)) => one == other,
            _ => true,
        }
    }

    pub(crate) fn likely_type(self) -> Option<&'a str> {
        if let Some(written) = self.written_type() {
            return Some(if written.starts_with("Vec") { "Vec" } else { written });
        }
        match self.kind() {
            Kind::Number => Some(ANY_INTEGER),
            Kind::Text => Some("&str"),
            Kind::List | Kind::Closure | Kind::Return => Some("{other}"),
            Kind::Macro if self.name() == "format" => Some("String"),
            Kind::Macro if self.name() == "vec" => Some("Vec"),
            Kind::Reference if self.text().starts_with("&mut") => None,
            Kind::Reference => Some("&"),
            Kind::Name => self.binding()?.likely_type(),
            Kind::Parens => self.children().next()?.likely_type(),
            Kind::Binding => {
                let owner = self.parent()?;
                let value = owner
                    .child(Role::Value)
                    .filter(|_| owner.children().nth(1) == owner.child(Role::Value))?;
                match owner.kind() {
                    Kind::Loop => {
                        let ends = value.all(Kind::Range).next()?.children();
                        let mut types = ends.filter_map(Piece::likely_type);
                        types.find(|&name| name != ANY_INTEGER).or(Some(ANY_INTEGER))
                    }
                    _ => value.likely_type(),
                }
            }
            Kind::Binary => {
                let [left, operator, right] = self.children().collect::<Vec<_>>()[..] else {
                    return None;
                };
                match (operator.text(), left.likely_type()) {
                    ("<<" | ">>", left) => left,
                    ("+" | "-" | "*" | "/" | "%" | "^" | "&" | "|", Some(ANY_INTEGER) | None) => {
                        right.likely_type().filter(|name| is_integer(name))
                    }
                    ("+" | "-" | "*" | "/" | "%" | "^" | "&" | "|", left) => left,
                    _ => Some("bool"),
                }
            }
            Kind::Call => match (self.callee(), self.name()) {
                (Some(function), _) => function.likely_type(),
                (_, "len") => Some("usize"),
                (_, "to_string" | "repeat" | "join") => Some("String"),
                (_, "new") if self.text().starts_with("String") => Some("String"),
                (_, "new") if self.text().starts_with("Vec") => Some("Vec"),
                (_, "new" | "Ok" | "Err" | "Some" | "push" | "push_str" | "extend") => {
                    Some("{other}")
                }
                _ => None,
            },
            _ => None,
        }
    }
}
