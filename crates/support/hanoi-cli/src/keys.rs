//! The one place that reads the keyboard key by key.

use std::io;
use std::time::Duration;

pub use crossterm::event::KeyCode;
use crossterm::event::{self, Event, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use crate::signals;

/// How soon a request to end the program is noticed.
const SIGNAL_CHECK: Duration = Duration::from_millis(200);

/// What came while the program waited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Any key that doesn't quit.
    Key(KeyCode),
    /// `q`, Ctrl-C, Ctrl-D or a signal.
    Quit,
    /// No key, but the window may have another size.
    Nothing,
}

/// Keys come at once, without Enter, for as long as this exists.
pub struct RawMode(());

impl RawMode {
    /// Switches the terminal to raw mode.
    ///
    /// # Errors
    ///
    /// If there is no terminal.
    pub fn start() -> io::Result<RawMode> {
        signals::check()?;
        terminal::enable_raw_mode()?;
        Ok(RawMode(()))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // Nothing more can be done if the terminal has gone.
        let _ = terminal::disable_raw_mode();
    }
}

/// Waits for a key, but no longer than `time`, and never long.
///
/// # Errors
///
/// If the terminal has gone.
pub fn next(time: Duration) -> io::Result<Input> {
    Ok(match next_typed(time)? {
        Input::Key(KeyCode::Char('q' | 'Q')) => Input::Quit,
        input => input,
    })
}

/// Like [`next`], but `q` is a key like any other.
///
/// # Errors
///
/// If the terminal has gone.
pub fn next_typed(time: Duration) -> io::Result<Input> {
    // With a time of zero, crossterm's reader of `/dev/tty` would not look at all.
    let has_event = event::poll(time.clamp(Duration::from_millis(1), SIGNAL_CHECK))?;
    if signals::must_end() {
        return Ok(Input::Quit);
    }
    if !has_event {
        return Ok(Input::Nothing);
    }
    let Event::Key(key) = event::read()? else { return Ok(Input::Nothing) };
    Ok(match key.code {
        // Windows also reports when a key is released.
        _ if key.kind == KeyEventKind::Release => Input::Nothing,
        // In raw mode, Ctrl-C is a key like any other.
        KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => Input::Quit,
        // An Enter that was typed ahead, before raw mode began, arrives as Ctrl-J.
        KeyCode::Char('j') if key.modifiers.contains(KeyModifiers::CONTROL) => {
            Input::Key(KeyCode::Enter)
        }
        code => Input::Key(code),
    })
}
