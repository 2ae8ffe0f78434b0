//! Shows a value if its type has `Debug`, and passes over it if not.
//!
//! `(&Show(&value)).traced()` finds `WithDebug` if that applies. Otherwise the compiler adds a `&`,
//! as it does for any method, and finds `WithoutDebug`.

use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};
use std::{any, mem, ptr};

/// A value's text is cut after this many bytes, and then ends in `...`.
pub const MAX_VALUE: usize = 1000;

/// Returns what `Debug` writes for `value`, up to [`MAX_VALUE`] or up to a panic.
pub fn text_of(value: &dyn Debug) -> String {
    let mut text = Capped(String::new());
    let written = panic::catch_unwind(AssertUnwindSafe(|| write!(text, "{value:?}")));
    if !matches!(written, Ok(Ok(()))) {
        text.0 += "...";
    }
    text.0
}

#[doc(hidden)]
pub struct Show<'a, T: ?Sized>(pub &'a T);

/// A value of any type. Its text is not made unless a trace is being recorded.
#[doc(hidden)]
pub struct Shown<'a> {
    pub(super) debug: Option<&'a dyn Debug>,
    pub(super) address: usize,
    pub(super) size: usize,
    pub(super) type_name: &'static str,
    pub(super) needs_drop: bool,
}

impl<'a> Shown<'a> {
    pub(super) fn new<T: ?Sized>(value: &T, debug: Option<&'a dyn Debug>) -> Shown<'a> {
        Shown {
            debug,
            address: ptr::from_ref(value).addr(),
            size: size_of_val(value),
            type_name: any::type_name::<T>(),
            needs_drop: mem::needs_drop::<T>(),
        }
    }
}

#[doc(hidden)]
pub trait WithDebug {
    fn traced(&self) -> Shown<'_>;
}

impl<T: Debug + ?Sized> WithDebug for Show<'_, T> {
    fn traced(&self) -> Shown<'_> {
        Shown::new(self.0, Some(&self.0))
    }
}

#[doc(hidden)]
pub trait WithoutDebug {
    fn traced(&self) -> Shown<'_>;
}

impl<T: ?Sized> WithoutDebug for &Show<'_, T> {
    fn traced(&self) -> Shown<'_> {
        Shown::new(self.0, None)
    }
}

/// Refuses text past the limit, so that a huge value is never written out.
struct Capped(String);

impl Write for Capped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut room = MAX_VALUE - self.0.len();
        if text.len() <= room {
            self.0 += text;
            return Ok(());
        }
        while !text.is_char_boundary(room) {
            room -= 1;
        }
        self.0 += &text[..room];
        Err(fmt::Error)
    }
}
