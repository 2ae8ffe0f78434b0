//! How the lesson's loop draws a step, and how it waits.

mod frame;
mod pace;

use std::env;
use std::io::{self, Write};

use crossterm::cursor::MoveToPreviousLine;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};
use hanoi_cli::terminal;
use hanoi_towers::Puzzle;

pub(crate) use pace::{NextStep, Pace};

use crate::Step;
use crate::picture::ink::Glyphs;
use crate::picture::text::Room;

/// What a step is printed as.
#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// A picture that fits the terminal, if there is one.
    Window(Glyphs),
    /// A picture that fits a page.
    File(Glyphs),
    Json,
}

pub(crate) struct Printer<'a> {
    puzzle: Puzzle,
    form: Form,
    pace: Pace,
    out: &'a mut dyn Write,
    room: Room,
    /// How many lines the last step took.
    lines_drawn: usize,
}

impl Printer<'_> {
    pub fn new(puzzle: Puzzle, form: Form, pace: Pace, out: &mut dyn Write) -> Printer<'_> {
        let room = if let Form::Window(_) = form { room() } else { page() };
        Printer { puzzle, form, pace, out, room, lines_drawn: 0 }
    }

    pub fn draw(&mut self, step: &Step) -> io::Result<()> {
        let (Form::Window(glyphs) | Form::File(glyphs)) = self.form else {
            return writeln!(self.out, "{}", frame::json(step));
        };
        if matches!(self.pace, Pace::Delay(_)) && terminal::can_redraw() {
            erase(self.lines_drawn)?;
        } else if self.lines_drawn > 0 {
            writeln!(self.out)?;
        }
        let lines = frame::text(self.puzzle, step, self.room, glyphs);
        self.lines_drawn = lines.len();
        // Not anstream's `println!`: it ignores a closed pipe, so 64 disks would never stop.
        writeln!(self.out, "{}", lines.join("\n"))
    }

    /// Waits until the next step is due.
    pub fn wait(&mut self) -> io::Result<NextStep> {
        let next_step = self.pace.wait(self.out)?;
        if matches!(self.pace, Pace::Delay(_) | Pace::Enter) {
            // The window may have changed size during the wait.
            self.room = room();
        }
        Ok(next_step)
    }
}

/// Returns the terminal's size, if there is one.
fn room() -> Room {
    if let Some((width, height)) = terminal_size::terminal_size_of(io::stdout()) {
        // The row under the picture is for the cursor.
        let height = usize::from(height.0).saturating_sub(1);
        return Room { width: width.0.into(), height, ..Room::PAGE };
    }
    page()
}

/// Outside a terminal, a picture may be as wide as `COLUMNS` says.
fn page() -> Room {
    let columns = env::var("COLUMNS").ok().and_then(|text| text.parse().ok());
    let width = columns.filter(|&width| width > 0).unwrap_or(Room::PAGE.width);
    Room { width, ..Room::PAGE }
}

/// Erases the last lines. It goes round anstream, which drops these codes along with the colours.
fn erase(lines: usize) -> io::Result<()> {
    if lines == 0 {
        return Ok(());
    }
    execute!(io::stdout(), MoveToPreviousLine(lines as u16), Clear(ClearType::FromCursorDown))
}
