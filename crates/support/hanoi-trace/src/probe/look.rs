//! Looks at the parts of a value, and notes those that have changed.
//!
//! A part is known by its address and its type, and there is one map of them for the whole run. So
//! what a call sees through a `&mut` are the very parts of the owner's value, and the owner is
//! current without being looked at.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::mem;

use super::capped::{MAX_VALUE, text_of};
use super::content::{Content, Key, Shape};

/// One look at a variable takes in at most this many parts.
pub const MAX_PARTS: usize = 2000;

/// Of a list, a set or a map, it takes in at most this many items.
pub const MAX_ITEMS: usize = 1000;

/// It goes at most this many parts deep, since it runs on the program's own stack.
pub(crate) const MAX_NESTING: usize = 400;

/// The numbers of the part that stands for what can't be shown, and of that for what is left out.
pub(crate) const UNKNOWN: usize = 0;
pub(crate) const CUT: usize = 1;

/// The text of a field whose value has been moved out.
pub(crate) const MOVED: &str = "(moved)";

/// These words in a type's name show that it can change behind a `&`.
const CELLS: [&str; 4] = ["::cell::", "::Mutex<", "::RwLock<", "::atomic::"];

/// A type whose parts can be looked at. The names are odd so that they can't clash with a user's.
#[doc(hidden)]
pub trait Parts {
    fn traced_parts(&self, look: &mut Look) -> Content;

    /// Behind a `dyn`, this still gives the true type.
    fn traced_key(&self) -> Key {
        Key::of(self)
    }
}

impl Content {
    pub fn with_own_text(mut self, value: Shown<'_>) -> Content {
        if let View::Debug(debug) = value.view {
            self.own_text = text_of(debug);
        }
        self
    }
}

/// A value of any type. It is not looked at unless a trace is being recorded.
#[doc(hidden)]
pub struct Shown<'a> {
    pub(super) key: Key,
    pub(super) view: View<'a>,
    pub(super) is_sized: bool,
    pub(super) needs_drop: bool,
}

pub(super) enum View<'a> {
    Parts(&'a dyn Parts),
    Debug(&'a dyn Debug),
    Nothing,
    Moved,
}

/// How the value that is being looked at has been reached.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Access {
    #[default]
    Read,
    Write,
    /// Through a `&` or an `Rc`, behind which not even a `&mut` can write.
    Shared,
}

pub(super) struct Slot {
    pub key: Key,
    pub content: Content,
    /// The number of the latest look that has reached it.
    look: usize,
    /// How much work had been done when it last changed.
    changed_at: usize,
    /// Whether code that has no probes may have changed it since then.
    is_lent: bool,
    is_old: bool,
}

/// The parts of all values, as they were last seen.
#[doc(hidden)]
#[derive(Default)]
pub struct Look {
    /// A part's number is its index here, and two more.
    slots: Vec<Slot>,
    by_address: BTreeMap<usize, Vec<usize>>,
    /// The index of the slot after the one that was reached last.
    next: usize,
    looks: usize,
    parts_left: usize,
    nesting: usize,
    /// The latest `changed_at` among the parts inside the one that is being looked at.
    newest: usize,
    pub(super) access: Access,
    /// How many parts all looks have taken in.
    pub(super) work: usize,
    /// The parts that have changed and are not yet in the log.
    pub(super) changed: Vec<usize>,
    /// The parts of the latest look that could be changed through its value.
    pub(super) writable: Vec<usize>,
    lent: Vec<usize>,
    /// The parts that any code can change unseen.
    volatile: Vec<usize>,
}

impl Look {
    /// Looks at a whole value, and returns its number.
    pub(super) fn at(&mut self, value: &Shown<'_>, access: Access) -> usize {
        self.looks += 1;
        self.parts_left = MAX_PARTS;
        self.access = access;
        self.writable.clear();
        let number = self.shown(value);
        self.lend_around(number);
        number
    }

    /// Looks at the fields of a struct or a variant. The copy of a source calls this.
    pub fn fields(
        &mut self,
        shape: Shape,
        name: &str,
        names: &'static str,
        fields: &[Shown<'_>],
    ) -> Content {
        let children = fields.iter().map(|field| self.shown(field)).collect();
        Content { names, ..Content::new(shape, name, children) }
    }

    pub(super) fn part(&mut self, value: &dyn Parts) -> usize {
        self.visit(value.traced_key(), &|look| value.traced_parts(look))
    }

    /// Looks at the first of `count` items.
    pub(super) fn items(
        &mut self,
        shape: Shape,
        count: usize,
        items: &mut dyn Iterator<Item = &dyn Parts>,
    ) -> Content {
        let mut children = Vec::new();
        let each = if shape == Shape::Map { 2 } else { 1 };
        while children.len() < each * count.min(MAX_ITEMS) && self.parts_left > 0 {
            for item in (&mut *items).take(each) {
                children.push(self.part(item));
            }
        }
        Content { left_out: count - children.len() / each, ..Content::new(shape, "", children) }
    }

    /// Returns the number of the part that has this key.
    pub(super) fn number(&mut self, key: Key) -> usize {
        // Most looks meet the parts in the order in which they were first met.
        if self.next < self.slots.len() && self.slots[self.next].key == key {
            return self.next + 2;
        }
        let alike = self.by_address.entry(key.address).or_default();
        for &number in alike.iter() {
            if self.slots[number - 2].key == key {
                return number;
            }
        }
        let content = Content::default();
        self.slots.push(Slot {
            key,
            content,
            look: 0,
            changed_at: 0,
            is_lent: false,
            is_old: false,
        });
        alike.push(self.slots.len() + 1);
        self.slots.len() + 1
    }

    pub(super) fn slot(&mut self, number: usize) -> &mut Slot {
        &mut self.slots[number - 2]
    }

    /// Notes that code without probes may change these parts.
    pub(super) fn lend(&mut self, parts: &[usize]) {
        for &number in parts {
            self.slot(number).is_lent = true;
            self.lent.push(number);
        }
    }

    /// A text, or a value that is recorded in one piece as a range is, can lend some of its bytes.
    /// It is in doubt if they are this part, and have just changed.
    pub(super) fn lend_around(&mut self, number: usize) {
        let is_one_piece = |slot: &Slot| {
            matches!(slot.content.shape, Shape::Plain | Shape::Text) && slot.key.size > 0
        };
        let has_changed = self.access == Access::Write && self.changed.last() == Some(&number);
        if !has_changed || !is_one_piece(self.slot(number)) {
            return;
        }
        let Key { address, size, .. } = self.slots[number - 2].key;
        let mut around = Vec::new();
        for (start, all) in self.by_address.range(address.saturating_sub(MAX_VALUE)..=address) {
            around.extend(all.iter().filter(|&&other| {
                let slot = &self.slots[other - 2];
                other != number && is_one_piece(slot) && start + slot.key.size >= address + size
            }));
        }
        self.lend(&around);
    }

    /// Returns the parts that have been lent and not seen since. Each is returned only once.
    pub(super) fn take_old(&mut self) -> Vec<usize> {
        let mut old = mem::take(&mut self.lent);
        old.retain(|&number| {
            let slot = self.slot(number);
            slot.is_lent && !mem::replace(&mut slot.is_old, true)
        });
        let volatile = mem::take(&mut self.volatile);
        self.lend(&volatile);
        old
    }

    fn shown(&mut self, value: &Shown<'_>) -> usize {
        match value.view {
            View::Parts(parts) => self.part(parts),
            View::Debug(debug) => {
                self.lend_hidden(value, value.is_sized);
                let number = self.visit(value.key, &|_| Content::plain(debug));
                if number != CUT && CELLS.iter().any(|cell| value.key.type_name.contains(cell)) {
                    self.volatile.push(number);
                }
                number
            }
            View::Moved => {
                self.visit(value.key, &|_| Content::new(Shape::Nothing, MOVED, Vec::new()))
            }
            View::Nothing => {
                self.lend_hidden(value, false);
                UNKNOWN
            }
        }
    }

    /// A value whose parts can't be seen may still reach parts that another variable has shown.
    /// If it `has_owners_key`, the look at it renews what the owner shows.
    fn lend_hidden(&mut self, value: &Shown<'_>, has_owners_key: bool) {
        let Key { address, size, type_name } = value.key;
        let mut hidden = Vec::new();
        if self.access == Access::Write && !has_owners_key {
            let inside = self.by_address.range(address..address + size).flat_map(|(_, all)| all);
            hidden.extend(inside.filter(|&number| self.slots[number - 2].key.size <= size));
        }
        for borrowed in type_name.split("&mut ").skip(1) {
            let is_borrowed = |number: &usize| {
                let slot = &self.slots[number - 2];
                !slot.is_old && borrowed.starts_with(slot.key.type_name)
            };
            hidden.extend((2..self.slots.len() + 2).filter(is_borrowed));
            self.work += self.slots.len() / 8;
        }
        hidden.retain(|&number| self.slots[number - 2].look != self.looks);
        self.lend(&hidden);
    }

    fn visit(&mut self, key: Key, content: &dyn Fn(&mut Look) -> Content) -> usize {
        if self.parts_left == 0 || self.nesting == MAX_NESTING {
            return CUT;
        }
        self.parts_left -= 1;
        self.work += 1;
        let number = self.number(key);
        self.next = number - 1;
        // A part that this look has reached is not entered again, so a ring of `Rc`s ends.
        if mem::replace(&mut self.slots[number - 2].look, self.looks) == self.looks {
            return number;
        }
        let access = self.access;
        if access == Access::Write {
            self.writable.push(number);
        }
        let newest_beside = mem::take(&mut self.newest);
        self.nesting += 1;
        let content = content(self);
        self.nesting -= 1;
        self.access = access;

        let slot = &mut self.slots[number - 2];
        slot.is_lent = false;
        // A reader trusts a `Debug`'s own text only if no part inside is newer.
        let is_renewed = !content.own_text.is_empty() && self.newest > slot.changed_at;
        if mem::take(&mut slot.is_old) || is_renewed || slot.content != content {
            slot.content = content;
            slot.changed_at = self.work;
            self.changed.push(number);
        }
        self.newest = self.newest.max(newest_beside).max(slot.changed_at);
        number
    }
}
