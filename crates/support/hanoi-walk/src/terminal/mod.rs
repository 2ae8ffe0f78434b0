//! A walkthrough in a terminal, and its keys.

mod listing;
mod stack;
mod view;

use std::time::Duration;

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::paint;
use crate::place::Direction::{self, Back, Forward};
use crate::place::Place;
use crate::screen::{Buffer, Screen};

const HELP: &str = "
  Forward                     Back
  Space, Right, Down, PgDn    b, Left, Up, PgUp    one line, into calls
  o                           O                    over a whole call
  u                           U                    out of this call
  m                           M                    to the next move
  e, End                      s, Home              all the way

  x      go to where your own code goes wrong
  g      go to a move by its number
  p      play or pause; + and - change the speed
  z      quiz on or off: it asks for each move and call first
  ?      this page
  q      quit; so do Esc and Ctrl-C

  A stack frame's line is where that call will resume.";

/// Milliseconds for each step while playing, from slow to fast.
const SPEEDS: [u64; 6] = [2000, 1000, 500, 250, 100, 20];

/// No move number and no answer is longer.
const MAX_TYPED: usize = 24;

/// A walkthrough on the full screen. [`screen::run`](crate::screen::run) shows it.
pub struct Walk<P> {
    place: P,
    mode: Mode<P>,
    /// What has been typed in answer to a prompt.
    typed: String,
    /// A line about the last key, shown until the next one.
    remark: String,
    /// Right answers and all answers, if the quiz is on.
    score: Option<(u32, u32)>,
    speed: usize,
}

#[derive(Clone, Copy, Debug)]
enum Mode<P> {
    Paused,
    Playing,
    Help,
    GoingTo,
    /// The quiz asks about this place, before it goes there.
    Asking(P),
}

impl<P: Place> Walk<P> {
    /// Starts at `place`.
    pub fn new(place: P) -> Walk<P> {
        let typed = String::new();
        let remark = String::new();
        Walk { place, mode: Mode::Paused, typed, remark, score: None, speed: 2 }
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
            KeyCode::Char('m') => self.advance(here.next_move(Forward)),
            KeyCode::Char('M') => self.place = here.next_move(Back),
            KeyCode::Char('s') | KeyCode::Home => self.place = here.far_end(Back),
            KeyCode::Char('e') | KeyCode::End => self.place = here.far_end(Forward),
            KeyCode::Char('x') => self.place = here.mistake().unwrap_or(here),
            KeyCode::Char('g') => self.mode = Mode::GoingTo,
            KeyCode::Char('p') if !was_playing => self.mode = Mode::Playing,
            KeyCode::Char('+' | '=') => self.set_speed(self.speed + 1),
            KeyCode::Char('-') => self.set_speed(self.speed.saturating_sub(1)),
            KeyCode::Char('z') => self.switch_quiz(),
            KeyCode::Char('?' | 'h') => self.mode = Mode::Help,
            _ => {}
        }
    }

    fn switch_quiz(&mut self) {
        self.score = match self.score {
            Some(_) => None,
            None => Some((0, 0)),
        };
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
        } else if self.score.is_some() && target.scene().question.is_some() {
            self.mode = Mode::Asking(target);
        } else {
            self.place = target;
        }
    }

    fn type_in(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(letter @ ('0'..='9' | ',' | ' ' | '-' | '>'))
                if letter != ' ' || !self.typed.is_empty() =>
            {
                self.typed.push(letter);
                self.typed.truncate(MAX_TYPED);
            }
            KeyCode::Backspace if !self.typed.is_empty() => _ = self.typed.pop(),
            _ if Direction::of_key(key) == Some(Back) => _ = self.dismiss(),
            _ if Direction::of_key(key) == Some(Forward) => {
                match self.mode {
                    Mode::Asking(target) => self.answer(target),
                    _ => self.go_to(),
                }
                self.dismiss();
            }
            _ => {}
        }
    }

    fn answer(&mut self, target: P) {
        self.place = target;
        // With nothing typed, the class has answered aloud, and only wants to see.
        let Some(question) = target.scene().question.filter(|_| !self.typed.is_empty()) else {
            return;
        };
        let is_right = question.is_answered_by(&self.typed);
        self.score = self.score.map(|(right, all)| (right + u32::from(is_right), all + 1));
        self.remark = match is_right {
            true => format!("Right: {}.", question.answer),
            false => format!("Not {}: it is {}.", self.typed.trim(), question.answer),
        };
    }

    fn go_to(&mut self) {
        let last = self.place.move_count();
        match self.typed.replace([',', ' '], "").parse() {
            Ok(number) if number <= last => self.place = self.place.go_to_move(number),
            _ => self.remark = format!("There is no such move. They go from 0 to {last}."),
        }
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        match self.mode {
            Mode::Help => vec![("Any key", "closes this page")],
            Mode::GoingTo => vec![("Enter", "go"), ("Esc", "cancel")],
            Mode::Asking(_) => vec![("Enter", "check, or just show"), ("Esc", "cancel")],
            Mode::Playing => vec![("p", "pause"), ("+", "faster"), ("-", "slower"), ("q", "quit")],
            Mode::Paused => vec![
                ("Space", "next"),
                ("b", "back"),
                ("o", "over"),
                ("u", "out"),
                ("m", "move"),
                if self.place.mistake().is_some() { ("x", "the bug") } else { ("p", "play") },
                ("?", "help"),
                ("q", "quit"),
            ],
        }
    }
}

impl<P: Place> Screen for Walk<P> {
    fn draw(&self, buffer: &mut Buffer, look: Look) {
        let scene = self.place.scene();
        let body = paint::bars(buffer, &scene.title, &self.keys());
        if let Some((right, all)) = self.score {
            let score = Line::from(format!("  quiz {right}/{all} ")).right_aligned();
            score.render(Rect { height: 1, ..buffer.area }, buffer);
        }
        let narration = match self.mode {
            Mode::Help => {
                Text::from(format!("{HELP}\n  {}", self.place.legend())).render(body, buffer);
                return;
            }
            Mode::GoingTo => format!("Go to move: {}_", self.typed),
            Mode::Asking(target) => {
                let question = target.scene().question.map(|question| question.text);
                format!("{} {}_", question.unwrap_or_default(), self.typed)
            }
            _ if self.remark.is_empty() => scene.narration.clone(),
            _ => format!("{}\n{}", self.remark, scene.narration),
        };
        view::draw(buffer, body, look, &scene, &self.place.source(), &narration);
    }

    fn press(&mut self, key: KeyCode) {
        self.remark.clear();
        match self.mode {
            Mode::Paused | Mode::Playing => self.command(key),
            Mode::GoingTo | Mode::Asking(_) => self.type_in(key),
            Mode::Help => self.mode = Mode::Paused,
        }
    }

    fn dismiss(&mut self) -> bool {
        self.typed.clear();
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
