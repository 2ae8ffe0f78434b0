//! An edit, and the list in which edits are collected.

use std::collections::HashSet;
use std::ops::Range;

use crate::source::{ANY_INTEGER, Kind, Piece, Role};
use crate::traced::PROBE;

/// What an edit does. The slips that the earlier ones undo are the more common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Puts arguments in another order.
    Arguments,
    /// Replaces one name, number, operator or text.
    Word,
    /// Adds or removes a `return`.
    Return,
    /// Puts statements, or the parts of a sum, in another order.
    Order,
    /// Adds a base case for 0, or for an empty list.
    NewCase,
    /// Adds to an expression, or takes from it.
    Term,
    /// Adds a step, or uses a result that was dropped.
    NewStep,
    /// Removes a statement or a branch.
    Removal,
}

/// One small change to a function.
#[derive(Clone, Debug)]
pub struct Edit<'a> {
    /// What it does.
    pub change: Change,
    /// What is wrong, if this edit is the cure.
    pub blamed: Piece<'a>,
    /// The same for edits that do the same thing in different places.
    pub likeness: String,
    /// What stands in the place of `blamed`, unless the edit reaches beyond that.
    edited: Option<String>,
    /// The piece around the change that the copy holds in several versions.
    pub(super) site: Piece<'a>,
    /// This version of it.
    pub(super) text: String,
    /// Whether it could change a type that the compiler infers.
    pub(super) is_risky: bool,
}

impl Edit<'_> {
    /// Returns whether it is a slip that would be likely to break a right answer: a word replaced,
    /// or some left out. What adds code, or only changes an order, is too often just as right.
    pub fn is_slip(&self) -> bool {
        let words = |text: &str| {
            let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
            text.split(is_gap).filter(|word| !word.is_empty()).count() + text.matches('(').count()
        };
        let is_no_longer = |edited: &String| words(edited) <= words(self.blamed.text());
        // No number is below 0 unless its type says so, and the order of characters means little.
        let is_same_test = self.blamed.is(Kind::Binary)
            && self
                .blamed
                .children()
                .last()
                .is_some_and(|last| last.text() == "0" || last.is(Kind::Text))
            && !self
                .blamed
                .children()
                .any(|side| side.likely_type().is_some_and(|name| name.starts_with('i')))
            && ["== => <=; ", "== => >=; ", "> => !=; ", "!= => >; ", "!= => <; "]
                .contains(&&*self.likeness);
        self.change != Change::Order
            && !self.blamed.is(Kind::Parens)
            && !is_same_test
            && self.edited.as_ref().is_some_and(is_no_longer)
    }

    /// Returns the number of the first line that it changes, and how that reads afterwards.
    pub fn edited_line(&self) -> (usize, String) {
        let Range { start, end } = self.blamed.bytes();
        let old = &self.blamed.file().text;
        let edited = self.edited.as_deref().unwrap_or(self.blamed.text());
        let new = format!("{}{edited}{}", &old[..start], &old[end..]);
        let same = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
        (same + 1, new.lines().nth(same).unwrap_or_default().trim().to_string())
    }

    /// Returns whether both edits can be on at once.
    pub fn goes_with(&self, other: &Edit<'_>) -> bool {
        !self.site.contains(other.site) && !other.site.contains(self.site)
    }
}

/// Pieces, each with the text to put in its place.
pub(super) type Replacements<'a> = Vec<(Piece<'a>, String)>;

#[derive(Default)]
pub(super) struct Edits<'a> {
    list: Vec<Edit<'a>>,
}

impl<'a> Edits<'a> {
    /// Adds the edit that puts `text` in the place of `piece`.
    pub fn replace(&mut self, change: Change, piece: Piece<'a>, text: impl Into<String>) {
        self.add(change, piece, &[(piece, text.into())]);
    }

    /// Adds the edit that makes all these replacements at once.
    pub fn add(&mut self, change: Change, blamed: Piece<'a>, replaced: &[(Piece<'a>, String)]) {
        let holds_all = |site: Piece<'_>| replaced.iter().all(|&(piece, _)| site.contains(piece));
        let mut sites = replaced[0].0.ancestors().filter(|&piece| is_site(piece));
        // A block that ends in `return` needs no value, unless one of its versions goes on.
        let returns = |(old, new): &(Piece<'_>, String)| {
            let panics = old.is(Kind::Macro) && ["panic", "unreachable"].contains(&old.name());
            panics || (old.is(Kind::Return) && !new.starts_with("return"))
        };
        let is_enough = |site: Piece<'_>| site.is(Kind::Block) || !replaced.iter().any(returns);
        let Some(site) = sites.find(|&site| holds_all(site) && is_enough(site)) else { return };
        let text = code_with(site, replaced);
        if text != code(site) && replaced.iter().any(|(old, new)| old.text() != new) {
            let words = replaced.iter().map(|(old, new)| format!("{} => {new}; ", old.text()));
            let is_risky = change == Change::Return || replaced.iter().any(brings_a_type);
            let is_inside = replaced.iter().all(|&(piece, _)| blamed.contains(piece));
            self.list.push(Edit {
                edited: is_inside.then(|| code_with(blamed, replaced)),
                change,
                blamed,
                likeness: words.collect(),
                site,
                text,
                is_risky,
            });
        }
    }

    /// Returns up to `limit` different edits, with those of each site together.
    pub fn likeliest(mut self, limit: usize) -> Vec<Edit<'a>> {
        let mut seen = HashSet::new();
        self.list.sort_by_key(|edit| edit.change);
        self.list.retain(|edit| seen.insert((edit.site.id(), edit.text.clone())));
        self.list.truncate(limit);
        self.list.sort_by_key(|edit| edit.site.id());
        self.list
    }
}

fn brings_a_type((old, new): &(Piece<'_>, String)) -> bool {
    let is_value = !matches!(
        old.kind(),
        Kind::Operator | Kind::Path | Kind::Let | Kind::Statement | Kind::Block
    );
    let is_open = is_value && old.likely_type().is_none_or(|name| name == ANY_INTEGER);
    let mut words = new.split(|letter: char| !letter.is_alphabetic());
    is_open && words.any(|word| !old.text().contains(word))
}

/// Returns whether `piece` can be replaced by a `match` that chooses among versions of it.
fn is_site(piece: Piece<'_>) -> bool {
    match piece.role() {
        Role::Condition => !piece.has(Kind::IfLet),
        // Two things that a `for` could go through seldom have the same type.
        Role::Value => piece.is_in(Kind::Let),
        Role::Body => true,
        _ => piece.is(Kind::Block) || piece.is_in(Kind::Statement),
    }
}

/// Returns the text of `piece`, fit to be a part of an edit.
pub(super) fn code(piece: Piece<'_>) -> String {
    piece.rewrite(&with_tick)
}

/// Returns the [`code`] of `piece`, with other texts in the place of some of its parts.
pub(super) fn code_with(piece: Piece<'_>, replaced: &[(Piece<'_>, String)]) -> String {
    piece.rewrite(&|part, text| match replaced.iter().find(|(old, _)| old.id() == part.id()) {
        Some((_, new)) if part.role() == Role::Shorthand => format!("{}: {new}", part.text()),
        Some((_, new)) => new.clone(),
        None => with_tick(part, text),
    })
}

/// Makes each call of a function, and each round of a loop, use up fuel.
pub(super) fn with_tick(piece: Piece<'_>, text: String) -> String {
    let is_body = piece.role() == Role::Body && !piece.is_in(Kind::Arm);
    if is_body && piece.function().is_some() {
        format!("{{ {PROBE}::tick(); {text} }}")
    } else {
        text
    }
}
