//! Which places in memory a piece of code names, and which of them it may change.

use std::fmt;

use super::{Kind, Piece, Role};

/// The standard methods that change nothing themselves, and those whose names start like these.
/// Any other method is taken to change its receiver, until the next look shows what it has done.
const READERS: [&str; 25] = [
    "abs",
    "and_then",
    "borrow",
    "bytes",
    "chars",
    "clone",
    "cloned",
    "contains",
    "copied",
    "expect",
    "filter",
    "first",
    "get",
    "iter",
    "join",
    "keys",
    "last",
    "len",
    "max",
    "min",
    "parse",
    "pow",
    "split_at",
    "split_first",
    "split_last",
];
const READER_STARTS: [&str; 9] =
    ["as_", "checked_", "contains_", "into_", "is_", "map", "saturating_", "to_", "unwrap"];

/// The functions of `std::mem` that change what their arguments refer to.
const SWAPPERS: [&str; 3] = ["replace", "swap", "take"];

/// A variable and some of its fields, as in `self.grid`.
#[derive(Clone, Debug)]
pub struct FieldPath<'a> {
    /// Where the variable is declared.
    pub variable: Piece<'a>,
    /// The fields, from the variable on.
    pub fields: Vec<&'a str>,
    /// The whole expression.
    piece: Piece<'a>,
}

impl FieldPath<'_> {
    /// Returns it as code that stands for the value, and not for a reference to it.
    pub(crate) fn text(&self) -> String {
        let star = if self.fields.is_empty() && self.variable.is_reference() { "*" } else { "" };
        format!("{star}{self}")
    }

    /// Returns whether it may be out of reach at the next line's look. A parameter is not, but a
    /// loop's item is gone by then, and a borrow may have ended.
    pub(crate) fn is_brief(&self) -> bool {
        self.piece.around(Kind::Closure).is_some() || !self.variable.is_in(Kind::Function)
    }
}

impl fmt::Display for FieldPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.variable.name())?;
        self.fields.iter().try_for_each(|field| write!(f, ".{field}"))
    }
}

impl<'a> Piece<'a> {
    /// Returns this piece as a variable with fields, if that is all that it is.
    pub fn field_path(self) -> Option<FieldPath<'a>> {
        let mut path = match self.kind() {
            Kind::Name => FieldPath { variable: self.binding()?, fields: Vec::new(), piece: self },
            Kind::Field | Kind::Parens | Kind::Reference => self.children().next()?.field_path()?,
            Kind::Other if self.name() == "*" => self.children().next()?.field_path()?,
            _ => return None,
        };
        if self.is(Kind::Field) {
            path.fields.push(self.name());
        }
        Some(path)
    }

    /// Returns whether this is a call such as `list.len()`.
    pub fn is_method_call(self) -> bool {
        self.is(Kind::Call) && self.children().next() != self.child(Role::Callee)
    }

    /// Returns whether this is `list[index]`.
    pub fn is_index(self) -> bool {
        self.is(Kind::Other) && self.name() == "[]"
    }

    /// Returns whether this is `value as Type`.
    pub fn is_cast(self) -> bool {
        self.is(Kind::Other) && self.name() == "as"
    }

    /// Returns whether this is `a = b`, `a += b` or the like.
    pub fn is_assignment(self) -> bool {
        let assigns = |sign: Piece<'_>| {
            sign.is(Kind::Operator)
                && sign.text().ends_with('=')
                && !["==", "!=", "<=", ">="].contains(&sign.text())
        };
        self.name() == "=" || (self.is(Kind::Binary) && self.children().any(assigns))
    }

    /// Returns the places that this piece itself may change, without a probe that sees it.
    pub(crate) fn changed_paths(self) -> Vec<FieldPath<'a>> {
        let first = self.children().next();
        let mut changed: Vec<Piece<'a>> = Vec::new();
        let mut arguments = self.children().filter(|child| child.role() == Role::Argument);
        match self.callee().filter(|callee| callee.is(Kind::Function)) {
            // A closure may end with no look at its variables, and a `while let` may borrow them first.
            _ if self.is_assignment() => {
                let is_in_loop = self.name() == "=" && self.around(Kind::Loop).is_some();
                let may_be_missed = is_in_loop || self.around(Kind::Closure).is_some();
                changed.extend(first.filter(|left| may_be_missed || !left.is(Kind::Name)));
            }
            _ if self.is(Kind::Macro) && self.name().starts_with("write") => {
                changed.extend(arguments.next());
            }
            // Methods are found by their names alone, so this may still be one of a library.
            Some(callee) if self.is_method_call() => {
                changed.extend(first.filter(|_| callee.parameters().take(1).any(Piece::is_lent)));
            }
            None if self.is_method_call() && !self.only_reads() => {
                changed.extend(first);
                changed.extend(arguments.filter(|argument| argument.lends()));
            }
            None if self.is(Kind::Call) && SWAPPERS.contains(&self.name()) => {
                changed.extend(arguments.take(if self.name() == "swap" { 2 } else { 1 }));
            }
            // A library's function, or a `const fn`. `Some(&mut n)` changes nothing.
            None if self.is(Kind::Call) && !self.name().starts_with(char::is_uppercase) => {
                changed.extend(arguments.filter(|argument| argument.lends()));
            }
            _ => {}
        }
        changed.into_iter().filter_map(Piece::path_around).collect()
    }

    /// Returns this piece as a path, if it is a field that is given away unless it is `Copy`.
    pub(crate) fn given_field(self) -> Option<FieldPath<'a>> {
        let user = self.parent().filter(|_| self.is(Kind::Field))?;
        let is_given = match user.kind() {
            Kind::Call | Kind::List => self.role() == Role::Argument,
            Kind::Let => user.children().next().is_some_and(|name| {
                ["let", "let mut"]
                    .iter()
                    .any(|start| name.line_before().trim_end().ends_with(start))
            }),
            _ => user.name() == "=" && user.children().last() == Some(self),
        };
        self.field_path().filter(|path| is_given && !path.variable.is_reference())
    }

    /// Returns the receiver, if this is a call such as `cell.borrow_mut().list.pop()`, whose borrow
    /// lasts while later calls of its statement run.
    pub(crate) fn changes_in_cell(self) -> Option<Piece<'a>> {
        let is_taking = self.name() == "take" || self.name().starts_with("pop");
        let receiver = self.children().next().filter(|_| is_taking && self.is_method_call())?;
        let borrows = receiver.all(Kind::Call).any(|call| call.name() == "borrow_mut");
        let is_plain = self.child(Role::Argument).is_none() && self.callee().is_none();
        (borrows && is_plain && self.is_followed_by_steps()).then_some(receiver)
    }

    /// Returns whether a call or a closure that has steps can run later in this piece's statement.
    pub(crate) fn is_followed_by_steps(self) -> bool {
        let Some(line) = self.statement() else { return false };
        let has_steps = |piece: Piece<'_>| {
            let calls_closure = piece.child(Role::Callee).and_then(Piece::binding).is_some();
            piece.is(Kind::Closure) || piece.callee().is_some() || calls_closure
        };
        let mut later = line.descendants().filter(|piece| piece.bytes().end > self.bytes().end);
        later.any(|piece| has_steps(piece) && piece.statement() == Some(line))
    }

    /// Returns whether this piece uses a macro that the source defines, before any statement inside
    /// it starts. That code has no probes, and can change whatever the call can.
    pub(crate) fn runs_own_macro(self) -> bool {
        let is_own = |call: Piece<'_>| {
            let path = call.text().split('!').next().unwrap_or("");
            let name = path.rsplit(':').next();
            let items = self.source().all(Kind::Opaque);
            let mut definitions = items.filter_map(|item| item.text().split_once("macro_rules!"));
            definitions.any(|(_, rest)| rest.split(['{', '(']).next().map(str::trim) == name)
        };
        let mut calls = self.all(Kind::Macro).chain(self.all(Kind::Opaque));
        calls.any(|call| call.statement() == self.statement() && is_own(call))
    }

    fn statement(self) -> Option<Piece<'a>> {
        self.ancestors().find(|one| matches!(one.kind(), Kind::Let | Kind::Statement | Kind::Arm))
    }

    /// Returns whether the source shows this argument to be a `&mut`.
    fn lends(self) -> bool {
        self.text().starts_with("&mut ") || self.binding().is_some_and(Piece::is_lent)
    }

    fn only_reads(self) -> bool {
        let name = self.name();
        // As in `list.as_mut().map(Vec::pop)`, where no closure has probes.
        let has_function =
            self.children().any(|one| one.role() == Role::Argument && one.is(Kind::Path));
        let hands_on = has_function && self.text().contains("as_mut()");
        let is_reader =
            READERS.contains(&name) || READER_STARTS.iter().any(|start| name.starts_with(start));
        (is_reader && !hands_on) || name.ends_with("_mut")
    }

    /// Returns the variable and the fields in which this place lies: `self.rows` for
    /// `self.rows[0].last_mut().unwrap()`.
    pub fn path_around(self) -> Option<FieldPath<'a>> {
        if let Some(path) = self.field_path() {
            return Some(FieldPath { piece: self, ..path });
        }
        let gives_access = ["borrow", "expect", "unwrap", "as_ref"].contains(&self.name())
            || (self.name().ends_with("_mut") && !self.name().starts_with("iter"));
        let leads_inside = match self.kind() {
            Kind::Call => self.is_method_call() && gives_access,
            Kind::Other => self.is_index() || self.name() == "*",
            kind => matches!(kind, Kind::Field | Kind::Parens | Kind::Reference | Kind::Try),
        };
        self.children().next().filter(|_| leads_inside)?.path_around()
    }
}
