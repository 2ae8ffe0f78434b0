//! Takes over the terminal, feeds a screen its keys, and puts the terminal back.

use std::io;
use std::time::{Duration, Instant};

use hanoi_cli::keys::{self, Input, KeyCode};
use hanoi_cli::look::Look;
use hanoi_cli::signals;
pub use ratatui::buffer::Buffer;
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame};

use crate::paint;

/// Columns and rows.
const SMALLEST_WINDOW: (u16, u16) = (70, 20);

/// A state machine that can draw itself.
pub trait Screen {
    /// Draws the whole window.
    fn draw(&self, buffer: &mut Buffer, look: Look);

    /// Handles any key but `q`, Esc and Ctrl-C.
    fn press(&mut self, key: KeyCode);

    /// Whether `q` is a letter of some text just now, and does not quit.
    fn is_typing(&self) -> bool {
        false
    }

    /// Closes whatever is open on top, and says whether there was anything. If not, Esc quits.
    fn dismiss(&mut self) -> bool {
        false
    }

    /// How long until it does something by itself, if it is playing.
    fn interval(&self) -> Option<Duration> {
        None
    }

    /// Takes the step that is due after each [`Screen::interval`].
    fn tick(&mut self) {}
}

/// Runs `screen` until the user quits. However that happens, the terminal is put back as it was.
///
/// # Errors
///
/// If the terminal fails.
pub fn run(mut screen: impl Screen, look: Look) -> io::Result<()> {
    if signals::must_end() {
        return Ok(());
    }
    // `Look` decides about colour, and `--color always` outranks NO_COLOR.
    crossterm::style::force_color_output(true);

    // This also installs a panic hook that restores the terminal.
    let result =
        ratatui::try_init().and_then(|mut terminal| event_loop(&mut terminal, &mut screen, look));
    result.and(ratatui::try_restore())
}

fn event_loop(
    terminal: &mut DefaultTerminal,
    screen: &mut impl Screen,
    look: Look,
) -> io::Result<()> {
    let mut last_change = Instant::now();
    loop {
        terminal.draw(|frame: &mut Frame<'_>| draw(screen, frame.buffer_mut(), look))?;

        let until_tick = screen.interval().map(|pause| pause.saturating_sub(last_change.elapsed()));
        let next = if screen.is_typing() { keys::next_typed } else { keys::next };
        match next(until_tick.unwrap_or(Duration::MAX))? {
            Input::Quit => return Ok(()),
            Input::Key(KeyCode::Esc) if !screen.dismiss() => return Ok(()),
            Input::Key(KeyCode::Esc) => {}
            Input::Key(key) => screen.press(key),
            Input::Nothing
                if screen.interval().is_some_and(|pause| last_change.elapsed() >= pause) =>
            {
                screen.tick()
            }
            Input::Nothing => continue,
        }
        last_change = Instant::now();
    }
}

/// Draws `screen`, or says that the window is too small for it.
pub fn draw(screen: &impl Screen, buffer: &mut Buffer, look: Look) {
    let area = buffer.area;
    let (columns, rows) = SMALLEST_WINDOW;
    if area.width < columns || area.height < rows {
        let width = area.width;
        let height = area.height;
        let text = format!(
            "The window is too small: {width}x{height}. Make it {columns}x{rows} or more, or press q."
        );
        paint::paragraph(buffer, area, &text);
        return;
    }
    screen.draw(buffer, look);
    if !look.has_colour() {
        for cell in &mut buffer.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}
