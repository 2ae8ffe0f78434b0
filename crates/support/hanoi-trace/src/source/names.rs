//! What a name stands for: which function, which variable, and of which type.
//!
//! Functions are found by their names alone.
//! Types are guesses, which only spare rustc some edits that could not compile. `None` means any.

use super::{Kind, Piece, Role, Source};

/// The type of a number that is written without one.
pub(crate) const ANY_INTEGER: &str = "{integer}";

fn is_integer(name: &str) -> bool {
    let bits = name.strip_prefix(['u', 'i']);
    name == ANY_INTEGER || bits.is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok())
}

impl Source {
    /// Returns the functions and methods of this name, but for those that are skipped.
    pub fn functions<'a>(&'a self, name: &str) -> impl Iterator<Item = Piece<'a>> {
        let is_function =
            |piece: &Piece<'_>| piece.is(Kind::Function) || piece.is(Kind::SealedFunction);
        self.pieces().filter(is_function).filter(move |function| function.name() == name)
    }

    /// Returns the function with which a program starts.
    pub fn main(&self) -> Option<Piece<'_>> {
        self.piece(0).children().find(|item| item.is_function() && item.path() == "main")
    }

    /// Returns the first piece that could define a function which is not among the pieces.
    pub fn hidden_code(&self) -> Option<Piece<'_>> {
        self.pieces().find(|piece| match piece.kind() {
            Kind::Macro => piece.name() == "include",
            Kind::Opaque => {
                let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
                piece.text().split(is_gap).any(|word| ["fn", "mod", "include"].contains(&word))
            }
            _ => false,
        })
    }

    /// Returns whether a path leads into another crate, as `std::cmp::min` does.
    fn is_foreign(&self, path: &str) -> bool {
        let Some((first, _)) = path.trim_start_matches("::").split_once("::") else { return false };
        let is_own_module = self.all(Kind::Module).any(|module| module.name() == first);
        let is_own = is_own_module
            || self.own_names.iter().any(|name| name == first)
            || ["crate", "self", "super"].contains(&first);
        first.starts_with(char::is_lowercase) && !is_own && !path.contains("::<")
    }
}

impl<'a> Piece<'a> {
    /// Returns the function that this piece calls, if it is a call of one of the source's own.
    pub fn callee(self) -> Option<Piece<'a>> {
        let name = self.child(Role::Callee).filter(|_| self.is(Kind::Call))?;
        if self.source().is_foreign(name.text()) || name.binding().is_some() {
            return None;
        }
        // `list.sort()` is no call of a function `sort` that has no `self`.
        let takes_self =
            |function: Piece<'_>| function.parameters().any(|one| one.name() == "self");
        let mut functions =
            self.source().functions(self.name()).filter(|_| !self.name().is_empty());
        functions.find(|&function| !self.is_method_call() || takes_self(function))
    }

    /// Returns the calls inside this piece of the function that it is in.
    pub fn own_calls(self) -> Vec<Piece<'a>> {
        let Some(function) = self.function() else { return Vec::new() };
        self.all(Kind::Call).filter(|call| call.callee() == Some(function)).collect()
    }

    /// Returns the bindings that an edit may use here. To use the `total` of `let total = 0` could
    /// decide its type, and so could an early use of a `Vec::new()`.
    pub(crate) fn usable(self) -> Vec<Piece<'a>> {
        let is_undecided = |variable: &Piece<'_>| {
            let made = variable.parent().and_then(|owner| owner.child(Role::Value));
            let is_empty =
                made.is_some_and(|made| ["Vec::new()", "vec![]", "None"].contains(&made.text()));
            let is_earlier = |name: Piece<'_>| {
                name.id() < self.id()
                    && name.around(Kind::Statement) != self.around(Kind::Statement)
            };
            let is_used =
                || self.function().is_some_and(|all| all.uses_of(*variable).any(is_earlier));
            variable.is_in(Kind::Let)
                && (variable.likely_type() == Some(ANY_INTEGER)
                    || (is_empty && variable.written_type().is_none() && !is_used()))
        };
        self.visible().into_iter().filter(|variable| !is_undecided(variable)).collect()
    }

    /// Returns the type of this function's result, and then those of its parameters.
    pub(crate) fn signature(self) -> Vec<Option<&'a str>> {
        [self].into_iter().chain(self.parameters()).map(Piece::written_type).collect()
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
