//! Text that ends at a limit, so that a huge value is never written out.

use std::fmt::{self, Debug, Write};
use std::panic::{self, AssertUnwindSafe};

/// A value's text is cut after this many bytes, and then ends in `...`.
pub const MAX_VALUE: usize = 1000;

/// Returns what `Debug` writes for `value`, up to [`MAX_VALUE`] or up to a panic.
pub fn text_of(value: &dyn Debug) -> String {
    let (text, is_whole) = debug_text(value, MAX_VALUE);
    if is_whole { text } else { text + "..." }
}

/// Returns at most `limit` bytes of what `Debug` writes, and whether that is all of it.
pub fn debug_text(value: &dyn Debug, limit: usize) -> (String, bool) {
    let mut capped = Capped { text: String::new(), limit };
    let written = panic::catch_unwind(AssertUnwindSafe(|| write!(capped, "{value:?}")));
    (capped.text, matches!(written, Ok(Ok(()))))
}

/// Returns the whole characters in the first `limit` bytes of `text`.
pub(crate) fn start_of(text: &str, limit: usize) -> &str {
    let mut end = limit.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// Refuses text past its limit.
pub(crate) struct Capped {
    pub text: String,
    pub limit: usize,
}

impl Write for Capped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let start = start_of(text, self.limit - self.text.len());
        self.text += start;
        if start.len() == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
