//! Takes over the terminal, feeds a screen its keys, and puts the terminal back.

use std::time::{Duration, Instant};
use std::{io, thread};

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
    Window::open(look)?.show(&mut screen, &mut || false).map(|_| ())
}

/// The whole terminal, until this is dropped.
pub struct Window {
    terminal: DefaultTerminal,
    look: Look,
}

/// Why [`Window::show`] has returned.
#[derive(PartialEq, Eq)]
pub enum Closing {
    /// The user wants to leave.
    Quit,
    /// The caller has something else to show.
    Outdated,
}

impl Window {
    /// Takes over the terminal.
    ///
    /// # Errors
    ///
    /// If the terminal fails.
    pub fn open(look: Look) -> io::Result<Window> {
        // `Look` decides about colour, and `--color always` outranks NO_COLOR.
        crossterm::style::force_color_output(true);
        // This also installs a panic hook that restores the terminal.
        let terminal = ratatui::try_init().inspect_err(|_| _ = ratatui::try_restore())?;
        Ok(Window { terminal, look })
    }

    /// Feeds `screen` its keys, until the user quits or the screen `is_outdated`.
    ///
    /// # Errors
    ///
    /// If the terminal fails.
    pub fn show(
        &mut self,
        screen: &mut impl Screen,
        is_outdated: &mut dyn FnMut() -> bool,
    ) -> io::Result<Closing> {
        // Something may have been printed over the screen that was shown before.
        self.terminal.clear()?;
        let mut last_change = Instant::now();
        while !is_outdated() {
            self.terminal
                .draw(|frame: &mut Frame<'_>| draw(screen, frame.buffer_mut(), self.look))?;
            let until_tick =
                screen.interval().map(|pause| pause.saturating_sub(last_change.elapsed()));
            let next = if screen.is_typing() { keys::next_typed } else { keys::next };
            match next(until_tick.unwrap_or(Duration::MAX))? {
                Input::Quit => return Ok(Closing::Quit),
                Input::Key(KeyCode::Esc) if !screen.dismiss() => return Ok(Closing::Quit),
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
        Ok(Closing::Outdated)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        // After a panic the hook has done this, and a second time could overwrite the message.
        if !thread::panicking() {
            // Nothing more can be done if the terminal has gone.
            let _ = ratatui::try_restore();
        }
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
