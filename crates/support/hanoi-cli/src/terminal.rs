//! The one place that asks whether a person is at a terminal.

use std::env;
use std::io::{self, IsTerminal};

/// Whether standard input is a keyboard.
pub fn has_keyboard() -> bool {
    io::stdin().is_terminal()
}

/// Whether standard output is a screen.
pub fn has_screen() -> bool {
    io::stdout().is_terminal()
}

/// Whether standard output is a screen on which the cursor can be moved.
pub fn can_redraw() -> bool {
    has_screen() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Whether a program can read single keys, and redraw the screen after each.
pub fn is_interactive() -> bool {
    has_keyboard() && can_redraw()
}
