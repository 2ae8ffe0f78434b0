//! The one place that reads the keyboard key by key.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use crate::app::signals;
use crate::app::walk::Direction;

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
        KeyCode::Char('q' | 'Q') => Input::Quit,
        code => Input::Key(code),
    })
}

/// The keys for one step, among them all that a presenter's clicker may send.
pub(crate) fn clicker(key: KeyCode) -> Option<Direction> {
    use KeyCode::{Backspace, Char, Down, Enter, Left, PageDown, PageUp, Right, Up};
    match key {
        Right | Down | PageDown | Enter | Char(' ') => Some(Direction::Forward),
        Left | Up | PageUp | Backspace | Char('b') => Some(Direction::Back),
        _ => None,
    }
}
