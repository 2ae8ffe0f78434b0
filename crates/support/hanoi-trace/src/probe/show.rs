//! Shows a value if its type has `Debug`, and passes over it if not.
//!
//! `(&Show(&value)).show()` finds `WithDebug` if that applies. Otherwise the compiler adds a `&`,
//! as it does for any method, and finds `WithoutDebug`.

use std::fmt::{self, Debug, Write};

/// A value's text is cut after this many bytes, and then ends in `...`.
pub const MAX_VALUE: usize = 1000;

#[doc(hidden)]
pub struct Show<'a, T: ?Sized>(pub &'a T);

#[doc(hidden)]
pub trait WithDebug {
    fn show(&self) -> Option<String>;
}

impl<T: Debug + ?Sized> WithDebug for Show<'_, T> {
    fn show(&self) -> Option<String> {
        let mut text = Capped(String::new());
        if write!(text, "{:?}", self.0).is_err() {
            text.0 += "...";
        }
        Some(text.0)
    }
}

#[doc(hidden)]
pub trait WithoutDebug {
    fn show(&self) -> Option<String> {
        None
    }
}

impl<T: ?Sized> WithoutDebug for &Show<'_, T> {}

/// Refuses text past the limit, so that a huge value is never written out.
struct Capped(String);

impl Write for Capped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            if self.0.len() >= MAX_VALUE {
                return Err(fmt::Error);
            }
            self.0.push(letter);
        }
        Ok(())
    }
}
