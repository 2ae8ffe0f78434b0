//! The keys as the user is told them: in the bottom bar, and on the help page.

use ratatui::text::Text;

use super::{Mode, Walk};
use crate::place::Place;

/// A run has moves or data to show, and the lines that speak of the other are left out. So is the
/// line on the steps' numbers, if they have none.
const HELP: &str = "
  Forward                     Back
  Space, Right, Down, PgDn    b, Left, Up, PgUp    one line, into calls
  o                           O                    over a whole call
  u                           U                    out of this call
  m                           M                    to the next move
  e, End                      s, Home              all the way

  x      go to where your own code goes wrong
  g      go to a move by its number
  G      go to a step by its number
  p      play or pause; + and - change the speed
  d      give the data the whole screen, or take that back
  v      open the variables and the output, with nothing cut
  z      quiz on or off: it asks for each step before it shows it
  ?      this page
  q      quit; so do Esc and Ctrl-C

  A stack frame's line is where that call will resume.";

impl<P: Place> Walk<P> {
    pub(super) fn help(&self) -> Text<'static> {
        let has_moves = self.place.move_count() > 0;
        let lacking = if has_moves { " data" } else { " move" };
        let help = if has_moves { HELP.to_string() } else { HELP.replace("  G  ", "  g  ") };
        let is_numbered = self.place.number().is_some();
        let help = help
            .lines()
            .filter(|line| !line.contains(lacking) && (is_numbered || !line.contains("step by")));
        let legend = format!("  {}", self.run.legend);
        Text::from_iter(help.map(str::to_string).chain([legend]))
    }

    pub(super) fn keys(&self) -> Vec<(&'static str, &'static str)> {
        match self.mode {
            Mode::Help => vec![("Any key", "closes this page")],
            Mode::Whole => vec![("Up Down PgUp PgDn", "scroll"), ("Esc", "close")],
            Mode::GoingToMove | Mode::GoingToStep => vec![("Enter", "go"), ("Esc", "cancel")],
            Mode::Asking(_) => vec![("Enter", "check, or just show"), ("Esc", "cancel")],
            Mode::Playing => vec![("p", "pause"), ("+", "faster"), ("-", "slower"), ("q", "quit")],
            Mode::Paused if self.is_data_alone => {
                vec![("Space", "next"), ("b", "back"), ("d", "show the code"), ("q", "quit")]
            }
            Mode::Paused => vec![
                ("Space", "next"),
                ("b", "back"),
                ("o", "over"),
                ("u", "out"),
                if self.place.move_count() > 0 { ("m", "move") } else { ("v", "values") },
                if self.place.mistake().is_some() { ("x", "the bug") } else { ("p", "play") },
                ("?", "help"),
                ("q", "quit"),
            ],
        }
    }
}
