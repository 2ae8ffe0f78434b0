//! Full-screen programs: the terminal's loop, and what each of them draws.

mod listing;
mod paint;
mod play;
pub(crate) mod replay;
#[cfg(test)]
mod tests;
pub(crate) mod walk;
mod walk_view;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use hanoi_towers::cli::refusal;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame};

use crate::cli::Look;
use crate::picture::text::Glyphs;

/// Columns and rows.
const SMALLEST_WINDOW: (u16, u16) = (70, 20);

/// How soon a request to terminate is noticed.
const SIGNAL_CHECK: Duration = Duration::from_millis(200);

/// A state machine that can draw itself.
pub(crate) trait Screen {
    fn draw(&self, buffer: &mut Buffer, glyphs: Glyphs);

    /// Handles any key but `q`, Esc and Ctrl-C.
    fn press(&mut self, key: KeyCode);

    /// Closes whatever is open on top, and says whether there was anything. If not, Esc quits.
    fn dismiss(&mut self) -> bool {
        false
    }

    /// How long until it does something by itself, if it is playing.
    fn interval(&self) -> Option<Duration> {
        None
    }

    /// Does that.
    fn tick(&mut self) {}
}

pub(crate) fn need_terminal(command: &str, instead: &str) -> io::Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        return Ok(());
    }
    let problem = format!("`hanoi-viz {command}` needs a terminal");
    Err(refusal(problem, format!("without one, use {instead}")))
}

/// Runs `screen` until the user quits. However that happens, the terminal is put back as it was.
pub(crate) fn run(mut screen: impl Screen, look: Look) -> io::Result<()> {
    let terminated = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&terminated))?;
    }
    // `Look` decides about colour, and `--color always` outranks NO_COLOR.
    crossterm::style::force_color_output(true);

    // This also installs a panic hook that restores the terminal.
    let result = ratatui::try_init()
        .and_then(|mut terminal| event_loop(&mut terminal, &mut screen, look, &terminated));
    result.and(ratatui::try_restore())
}

fn event_loop(
    terminal: &mut DefaultTerminal,
    screen: &mut impl Screen,
    look: Look,
    terminated: &AtomicBool,
) -> io::Result<()> {
    let mut last_change = Instant::now();
    while !terminated.load(Ordering::Relaxed) {
        terminal.draw(|frame: &mut Frame<'_>| draw(screen, frame.buffer_mut(), look))?;

        let until_tick = screen.interval().map(|it| it.saturating_sub(last_change.elapsed()));
        if event::poll(until_tick.unwrap_or(SIGNAL_CHECK).min(SIGNAL_CHECK))? {
            // Windows also reports when a key is released. A resize only needs the redraw.
            let Event::Key(key) = event::read()? else { continue };
            match key.code {
                _ if key.kind == KeyEventKind::Release => continue,
                // In raw mode, Ctrl-C is a key like any other.
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => break,
                KeyCode::Char('q' | 'Q') => break,
                KeyCode::Esc if !screen.dismiss() => break,
                KeyCode::Esc => {}
                code => screen.press(code),
            }
            last_change = Instant::now();
        } else if screen.interval().is_some_and(|interval| last_change.elapsed() >= interval) {
            screen.tick();
            last_change = Instant::now();
        }
    }
    Ok(())
}

fn draw(screen: &impl Screen, buffer: &mut Buffer, look: Look) {
    let (area, (columns, rows)) = (buffer.area, SMALLEST_WINDOW);
    if area.width < columns || area.height < rows {
        let (width, height) = (area.width, area.height);
        let text = format!(
            "The window is too small: {width}x{height}. Make it {columns}x{rows} or more, or press q."
        );
        return paint::paragraph(buffer, area, &text);
    }
    screen.draw(buffer, look.glyphs());
    if !look.has_colour() {
        for cell in &mut buffer.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}
