//! Chooses how to look at a value: by its parts, or else by its `Debug`, or else not at all.
//!
//! `(&&Show(&value)).traced()` finds `WithParts` if that applies. Otherwise the compiler adds a `&`
//! or takes one away, as it does for any method, and finds `WithDebug` or `WithNeither`.

use std::fmt::Debug;
use std::mem;

use super::content::{Content, Key};
use super::look::{Look, Parts, Shown, View};

#[doc(hidden)]
pub struct Show<'a, T: ?Sized>(pub &'a T);

impl<T: ?Sized> Show<'_, T> {
    fn shown<'a>(&self, view: View<'a>) -> Shown<'a> {
        let is_sized = size_of::<&T>() == size_of::<usize>();
        Shown { key: Key::of(self.0), view, is_sized, needs_drop: mem::needs_drop::<T>() }
    }
}

/// A slice can't be a `dyn Parts` itself, so this stands in for it.
impl<T: Parts + ?Sized> Parts for Show<'_, T> {
    fn traced_parts(&self, look: &mut Look) -> Content {
        self.0.traced_parts(look)
    }

    fn traced_key(&self) -> Key {
        self.0.traced_key()
    }
}

#[doc(hidden)]
pub trait WithParts {
    fn traced(&self) -> Shown<'_>;
}

impl<T: Parts + ?Sized> WithParts for &Show<'_, T> {
    fn traced(&self) -> Shown<'_> {
        self.shown(View::Parts(*self))
    }
}

#[doc(hidden)]
pub trait WithDebug {
    fn traced_as_text(&self) -> Shown<'_>;

    fn traced(&self) -> Shown<'_> {
        self.traced_as_text()
    }
}

impl<T: Debug + ?Sized> WithDebug for &&Show<'_, T> {
    fn traced_as_text(&self) -> Shown<'_> {
        self.shown(View::Debug(&self.0))
    }
}

#[doc(hidden)]
pub trait WithNeither {
    fn traced_as_text(&self) -> Shown<'_>;

    fn traced(&self) -> Shown<'_> {
        self.traced_as_text()
    }
}

impl<T: ?Sized> WithNeither for Show<'_, T> {
    fn traced_as_text(&self) -> Shown<'_> {
        self.shown(View::Nothing)
    }
}
