//! The keys of `hanoi-viz walk`.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;

use super::{Screen, walk_view};
use crate::picture::text::Glyphs;
use crate::walk::Direction::{self, Back, Forward};
use crate::walk::{Question, Stepper};

/// Milliseconds for each step while playing, from slow to fast.
const SPEEDS: [u64; 6] = [2000, 1000, 500, 250, 100, 20];

/// No move number and no answer is longer.
const MAX_TYPED: usize = 24;

pub(crate) struct Walk {
    pub(super) stepper: Stepper,
    pub(super) mode: Mode,
    /// What has been typed in answer to a prompt.
    pub(super) typed: String,
    /// A line about the last key, shown until the next one.
    pub(super) remark: String,
    /// Right answers and all answers, if the quiz is on.
    pub(super) score: Option<(u32, u32)>,
    speed: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Mode {
    Paused,
    Playing,
    Help,
    GoingTo,
    Asking(Question),
}

/// The keys for one step, among them all that a presenter's clicker may send.
pub(super) fn clicker(key: KeyCode) -> Option<Direction> {
    use KeyCode::{Backspace, Char, Down, Enter, Left, PageDown, PageUp, Right, Up};
    match key {
        Right | Down | PageDown | Enter | Char(' ') => Some(Forward),
        Left | Up | PageUp | Backspace | Char('b') => Some(Back),
        _ => None,
    }
}

impl Walk {
    pub fn new(stepper: Stepper) -> Walk {
        let (typed, remark) = (String::new(), String::new());
        Walk { stepper, mode: Mode::Paused, typed, remark, score: None, speed: 2 }
    }

    fn command(&mut self, key: KeyCode) {
        let here = self.stepper;
        let was_playing = matches!(self.mode, Mode::Playing);
        if !matches!(key, KeyCode::Char('+' | '=' | '-')) {
            self.mode = Mode::Paused;
        }
        match key {
            _ if clicker(key) == Some(Forward) => self.advance(here.step_in(Forward)),
            _ if clicker(key) == Some(Back) => self.stepper = here.step_in(Back),
            KeyCode::Char('o') => self.advance(here.step_over(Forward)),
            KeyCode::Char('O') => self.stepper = here.step_over(Back),
            KeyCode::Char('u') => self.stepper = here.step_out(Forward),
            KeyCode::Char('U') => self.stepper = here.step_out(Back),
            KeyCode::Char('m') => self.advance(here.next_move(Forward)),
            KeyCode::Char('M') => self.stepper = here.next_move(Back),
            KeyCode::Char('s') | KeyCode::Home => self.stepper = here.far_end(Back),
            KeyCode::Char('e') | KeyCode::End => self.stepper = here.far_end(Forward),
            KeyCode::Char('g') => self.mode = Mode::GoingTo,
            KeyCode::Char('p') if !was_playing => self.mode = Mode::Playing,
            KeyCode::Char('+' | '=') => self.set_speed(self.speed + 1),
            KeyCode::Char('-') => self.set_speed(self.speed.saturating_sub(1)),
            KeyCode::Char('z') => self.score = self.score.xor(Some((0, 0))),
            KeyCode::Char('?' | 'h') => self.mode = Mode::Help,
            _ => {}
        }
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.remark = format!("Speed: {} ms for each step.", SPEEDS[self.speed]);
    }

    /// Goes forward to `target`. In a quiz, it may ask about it first.
    fn advance(&mut self, target: Stepper) {
        if target == self.stepper {
            self.mode = Mode::Paused;
            self.remark = "That was the last step. Press s to start again.".to_string();
        } else if let Some(question) = self.score.and(Question::about(target)) {
            self.mode = Mode::Asking(question);
        } else {
            self.stepper = target;
        }
    }

    fn type_in(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(letter @ ('0'..='9' | ',' | ' ' | '-' | '>'))
                if letter != ' ' || !self.typed.is_empty() =>
            {
                self.typed.extend((self.typed.len() < MAX_TYPED).then_some(letter));
            }
            KeyCode::Backspace if !self.typed.is_empty() => _ = self.typed.pop(),
            _ if clicker(key) == Some(Back) => _ = self.dismiss(),
            _ if clicker(key) == Some(Forward) => {
                match self.mode {
                    Mode::Asking(question) => self.answer(question),
                    _ => self.go_to(),
                }
                self.dismiss();
            }
            _ => {}
        }
    }

    fn answer(&mut self, question: Question) {
        self.stepper = question.about;
        // With nothing typed, the class has answered aloud, and only wants to see.
        if self.typed.is_empty() {
            return;
        }
        let is_right = question.is_answered_by(&self.typed);
        self.score = self.score.map(|(right, all)| (right + u32::from(is_right), all + 1));
        self.remark = match is_right {
            true => format!("Right: {}.", question.answer()),
            false => format!("Not {}: it is {}.", self.typed.trim(), question.answer()),
        };
    }

    fn go_to(&mut self) {
        let Stepper { lesson, puzzle, .. } = self.stepper;
        let last = puzzle.move_count();
        match self.typed.replace([',', ' '], "").parse() {
            Ok(number) if number <= last => self.stepper = Stepper::at_move(lesson, puzzle, number),
            _ => self.remark = format!("There is no such move. They go from 0 to {last}."),
        }
    }
}

impl Screen for Walk {
    fn draw(&self, buffer: &mut Buffer, glyphs: Glyphs) {
        walk_view::draw(self, buffer, glyphs);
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
        self.advance(self.stepper.step_in(Forward));
    }
}
