//! A walkthrough in a terminal, and its keys.

mod data;
mod listing;
mod quiz;
mod results;
mod stack;
mod text;
mod view;
mod whole;

use std::cell::Cell;
use std::time::Duration;

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::paint;
use crate::place::Direction::{self, Back, Forward};
use crate::place::Place;
use crate::question::Question;
use crate::run::Run;
use crate::screen::{Buffer, Screen};
use quiz::Quiz;
pub use text::step_text;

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

/// Milliseconds for each step while playing, from slow to fast.
const SPEEDS: [u64; 6] = [2000, 1000, 500, 250, 100, 20];

/// No move number and no answer is longer.
const MAX_TYPED: usize = 200;

/// A walkthrough on the full screen. [`screen::run`](crate::screen::run) shows it.
pub struct Walk<P> {
    run: Run,
    place: P,
    mode: Mode<P>,
    /// What has been typed in answer to a prompt.
    typed: String,
    /// A line about the last key, shown until the next one.
    remark: String,
    /// Why this run is out of date, if it is.
    trouble: String,
    quiz: Option<Quiz<P>>,
    speed: usize,
    /// How far the page of whole values is scrolled. Only drawing finds out where that page ends.
    scrolled: Cell<usize>,
    /// The most rows that the data has needed. It keeps them, so that the code does not jump.
    data_rows: Cell<u16>,
    is_data_alone: bool,
}

#[derive(Clone, Copy, Debug)]
enum Mode<P> {
    Paused,
    Playing,
    Help,
    Whole,
    GoingToMove,
    GoingToStep,
    /// The quiz asks about this place, before it goes there.
    Asking(P),
}

impl<P: Place> Walk<P> {
    /// Starts at `place`.
    pub fn new(place: P) -> Walk<P> {
        Walk {
            run: place.run(),
            place,
            mode: Mode::Paused,
            typed: String::new(),
            remark: String::new(),
            trouble: String::new(),
            quiz: None,
            speed: 2,
            scrolled: Cell::new(0),
            data_rows: Cell::new(0),
            is_data_alone: false,
        }
    }

    /// Returns the step that it shows.
    pub fn place(&self) -> P {
        self.place
    }

    /// Shows `text` until the next key. It has no control character but `\n`.
    pub fn say(&mut self, text: &str) {
        self.dismiss();
        self.remark = text.to_string();
    }

    /// Like [`Walk::say`], but the first line stays for good.
    pub fn warn(&mut self, text: &str) {
        self.say(text);
        self.trouble = text.lines().next().unwrap_or("").to_string();
    }

    fn command(&mut self, key: KeyCode) {
        let here = self.place;
        let was_playing = matches!(self.mode, Mode::Playing);
        if !matches!(key, KeyCode::Char('+' | '=' | '-')) {
            self.mode = Mode::Paused;
        }
        match key {
            _ if Direction::of_key(key) == Some(Forward) => self.advance(here.step_in(Forward)),
            _ if Direction::of_key(key) == Some(Back) => self.place = here.step_in(Back),
            KeyCode::Char('o') => self.advance(here.step_over(Forward)),
            KeyCode::Char('O') => self.place = here.step_over(Back),
            KeyCode::Char('u') => self.place = here.step_out(Forward),
            KeyCode::Char('U') => self.place = here.step_out(Back),
            KeyCode::Char('m' | 'M') if here.move_count() == 0 => {}
            KeyCode::Char('m') => self.advance(here.next_move(Forward)),
            KeyCode::Char('M') => self.place = here.next_move(Back),
            KeyCode::Char('s') | KeyCode::Home => self.place = here.far_end(Back),
            KeyCode::Char('e') | KeyCode::End => self.place = here.far_end(Forward),
            KeyCode::Char('x') => self.place = here.mistake().unwrap_or(here),
            KeyCode::Char('g') if here.move_count() > 0 => self.mode = Mode::GoingToMove,
            KeyCode::Char('g' | 'G') if here.number().is_some() => self.mode = Mode::GoingToStep,
            KeyCode::Char('p') if !was_playing => self.mode = Mode::Playing,
            KeyCode::Char('+' | '=') => self.set_speed(self.speed + 1),
            KeyCode::Char('-') => self.set_speed(self.speed.saturating_sub(1)),
            KeyCode::Char('z') if self.quiz.is_some() => self.quiz = None,
            KeyCode::Char('z') => self.quiz = Some(Quiz::new()),
            KeyCode::Char('d') if here.move_count() == 0 => {
                self.is_data_alone = !self.is_data_alone
            }
            KeyCode::Char('v') => self.mode = Mode::Whole,
            KeyCode::Char('?' | 'h') => self.mode = Mode::Help,
            _ => {}
        }
    }

    fn scroll(&mut self, key: KeyCode) {
        let rows = if matches!(key, KeyCode::Up | KeyCode::Down) { 1 } else { 10 };
        match Direction::of_key(key) {
            Some(Forward) => self.scrolled.set(self.scrolled.get() + rows),
            Some(Back) => self.scrolled.set(self.scrolled.get().saturating_sub(rows)),
            None => _ = self.dismiss(),
        }
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.remark = format!("Speed: {} ms for each step.", SPEEDS[self.speed]);
    }

    /// Goes forward to `target`. In a quiz, it may ask about it first.
    fn advance(&mut self, target: P) {
        if target == self.place {
            self.mode = Mode::Paused;
            self.remark = "That was the last step. Press s to start again.".to_string();
        } else if self.quiz.is_some() && target.scene().question.is_some() {
            self.mode = Mode::Asking(target);
        } else {
            self.place = target;
        }
    }

    /// Returns whether this is a part of what is being typed. If not, it may be a key that steps.
    fn takes(&self, letter: char) -> bool {
        match letter {
            _ if self.typed.len() >= MAX_TYPED => false,
            ' ' => !self.typed.is_empty(),
            '0'..='9' | ',' => true,
            _ => self.is_typing() && !letter.is_control(),
        }
    }

    fn type_in(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char('z')
                if self.typed.is_empty()
                    && self.question().is_some_and(|asked| !asked.takes_z()) =>
            {
                self.dismiss();
                self.quiz = None;
            }
            KeyCode::Char(letter) if self.takes(letter) => self.typed.push(letter),
            KeyCode::Backspace if !self.typed.is_empty() => _ = self.typed.pop(),
            _ if Direction::of_key(key) == Some(Back) => _ = self.dismiss(),
            _ if Direction::of_key(key) == Some(Forward) => {
                match self.mode {
                    Mode::Asking(target) => self.answer(target),
                    Mode::GoingToStep => self.go_to_step(),
                    _ => self.go_to_move(),
                }
                self.dismiss();
            }
            _ => {}
        }
    }

    /// Returns the question that is being asked.
    fn question(&self) -> Option<Question> {
        let Mode::Asking(target) = self.mode else { return None };
        target.scene().question
    }

    fn answer(&mut self, target: P) {
        self.place = target;
        if let Some(quiz) = &mut self.quiz {
            self.remark = quiz.answer(target, self.typed.trim());
        }
    }

    fn go_to_step(&mut self) {
        let number = self.typed.replace([',', ' '], "").parse().ok();
        let last = self.place.far_end(Forward).number().unwrap_or(0);
        match number.and_then(|number| self.place.go_to_step(number)) {
            Some(place) => self.place = place,
            None => self.remark = format!("There is no such step. They go from 1 to {last}."),
        }
    }

    fn go_to_move(&mut self) {
        let last = self.place.move_count();
        match self.typed.replace([',', ' '], "").parse() {
            Ok(number) if number <= last => self.place = self.place.go_to_move(number),
            _ => self.remark = format!("There is no such move. They go from 0 to {last}."),
        }
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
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

impl<P: Place> Screen for Walk<P> {
    fn draw(&self, buffer: &mut Buffer, look: Look) {
        let mut scene = self.place.scene();
        if self.quiz.is_some() {
            // An expression would give away the next call, and then the result.
            scene.frames.iter_mut().for_each(|frame| frame.expression.clear());
        }
        let body = paint::bars(buffer, &scene.title, &self.keys());
        let mut narration = scene.narration.clone();
        if let Some((right, all)) = self.quiz.as_ref().map(Quiz::score) {
            let score = Line::from(format!("  quiz {right}/{all} ")).right_aligned();
            score.render(Rect { height: 1, ..buffer.area }, buffer);
            if all > 0 && self.place == self.place.far_end(Forward) {
                narration += &format!("\nThe quiz is over. You have {right} of {all}.");
            }
        }
        let narration = match self.mode {
            Mode::Help => {
                let has_moves = self.place.move_count() > 0;
                let lacking = if has_moves { " data" } else { " move" };
                let help =
                    if has_moves { HELP.to_string() } else { HELP.replace("  G  ", "  g  ") };
                let is_numbered = self.place.number().is_some();
                let help = help.lines().filter(|line| {
                    !line.contains(lacking) && (is_numbered || !line.contains("step by"))
                });
                let legend = format!("  {}", self.run.legend);
                Text::from_iter(help.chain([legend.as_str()])).render(body, buffer);
                return;
            }
            Mode::Whole => {
                let rows = whole::rows(&scene, &self.run, body.width.into());
                self.scrolled
                    .set(self.scrolled.get().min(rows.len().saturating_sub(body.height.into())));
                Text::from_iter(rows.into_iter().skip(self.scrolled.get())).render(body, buffer);
                return;
            }
            Mode::GoingToMove => format!("Go to move: {}_", self.typed),
            Mode::GoingToStep => format!("Go to step: {}_", self.typed),
            Mode::Asking(_) => {
                let question = self.question().map(|question| question.text);
                format!("{} {}_", question.unwrap_or_default(), self.typed)
            }
            _ if !self.remark.is_empty() => format!("{}\n{narration}", self.remark),
            _ if !self.trouble.is_empty() => format!("{}\n{narration}", self.trouble),
            _ => narration,
        };
        if self.is_data_alone && scene.pictures.is_empty() {
            view::draw_data_alone(buffer, body, look, &scene, &narration);
        } else {
            view::draw(buffer, body, look, &scene, &self.run, &narration, &self.data_rows);
        }
    }

    fn press(&mut self, key: KeyCode) {
        self.remark.clear();
        match self.mode {
            Mode::Paused | Mode::Playing => self.command(key),
            Mode::GoingToMove | Mode::GoingToStep | Mode::Asking(_) => self.type_in(key),
            Mode::Help => self.mode = Mode::Paused,
            Mode::Whole => self.scroll(key),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Asking(_))
    }

    fn dismiss(&mut self) -> bool {
        self.typed.clear();
        self.scrolled.set(0);
        let mode = std::mem::replace(&mut self.mode, Mode::Paused);
        !matches!(mode, Mode::Paused | Mode::Playing)
    }

    fn interval(&self) -> Option<Duration> {
        matches!(self.mode, Mode::Playing).then(|| Duration::from_millis(SPEEDS[self.speed]))
    }

    fn tick(&mut self) {
        self.remark.clear();
        self.advance(self.place.step_in(Forward));
    }
}
