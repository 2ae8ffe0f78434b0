//! Which function can lead to which. It goes by names alone, so it may see too much, never too little.

use super::{Kind, Piece, Role, Source};

impl Source {
    /// Returns the functions and methods of this name.
    pub fn functions<'a>(&'a self, name: &str) -> impl Iterator<Item = Piece<'a>> {
        let is_function =
            |piece: &Piece<'_>| piece.is(Kind::Function) || piece.is(Kind::SealedFunction);
        self.pieces().filter(is_function).filter(move |function| function.name() == name)
    }

    /// Returns whether a function could be called in a way that no name shows.
    pub fn may_hide_calls(&self) -> bool {
        self.pieces().any(|piece| match piece.kind() {
            Kind::TraitImpl | Kind::Opaque => true,
            Kind::Macro => piece.name() == "include",
            Kind::Call => piece.name().is_empty(),
            Kind::Import => piece.text().contains(" as ") && !self.is_foreign(piece.text()),
            // A constant can hold a function.
            Kind::SealedFunction => piece.name().is_empty() && !piece.mentions().is_empty(),
            _ => false,
        })
    }

    /// Returns whether a path leads into another crate, as `std::cmp::min` does.
    fn is_foreign(&self, path: &str) -> bool {
        let Some((first, _)) = path.trim_start_matches("::").split_once("::") else { return false };
        let is_own_module = self.all(Kind::Module).any(|module| module.name() == first);
        let is_own = is_own_module || ["crate", "self", "super"].contains(&first);
        first.starts_with(char::is_lowercase) && !is_own && !path.contains("::<")
    }
}

impl<'a> Piece<'a> {
    /// Returns the source's own functions that are named inside this piece.
    fn mentions(self) -> Vec<Piece<'a>> {
        let source = self.source();
        let names = self.descendants().filter(|piece| piece.is(Kind::Name) || piece.is(Kind::Path));
        let mut found = Vec::new();
        for name in names.filter(|name| !source.is_foreign(name.text()) && name.binding().is_none())
        {
            // `list.sort()` is no call of a function `sort` that has no `self`.
            let is_method = name.role() == Role::Callee
                && name.parent().and_then(|call| call.children().next()) != Some(name);
            let takes_self =
                |function: Piece<'_>| function.children().any(|child| child.name() == "self");
            found.extend(
                source
                    .functions(name.name())
                    .filter(|&function| !is_method || takes_self(function)),
            );
        }
        found
    }

    /// Returns the functions that can run, at any depth, because this piece does.
    pub fn leads_to(self) -> Vec<Piece<'a>> {
        let mut found = Vec::new();
        let mut waiting = self.mentions();
        while let Some(function) = waiting.pop() {
            if !found.contains(&function) {
                found.push(function);
                waiting.extend(function.mentions());
            }
        }
        found
    }

    /// Returns the function that this piece calls, if it is a call of one of the source's own.
    pub fn callee(self) -> Option<Piece<'a>> {
        let name = self.child(Role::Callee).filter(|_| self.is(Kind::Call))?;
        name.mentions().into_iter().find(|function| function.name() == self.name())
    }

    /// Returns the calls inside this piece that can lead back to the function that it is in.
    pub fn recursive_calls(self) -> Vec<Piece<'a>> {
        let Some(function) = self.function() else { return Vec::new() };
        let leads_back =
            |callee: Piece<'a>| callee == function || callee.leads_to().contains(&function);
        let calls = self.all(Kind::Call).filter(|call| call.function() == Some(function));
        calls.filter(|call| call.callee().is_some_and(leads_back)).collect()
    }
}
