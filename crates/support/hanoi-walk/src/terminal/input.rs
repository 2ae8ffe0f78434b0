//! What each key does.

use hanoi_cli::keys::KeyCode;

use super::quiz::Quiz;
use super::{Mode, SPEEDS, Walk};
use crate::place::Direction::{self, Back, Forward};
use crate::place::Place;
use crate::question::Question;
use crate::screen::Screen;

/// No move number and no answer is longer.
const MAX_TYPED: usize = 200;

impl<P: Place> Walk<P> {
    pub(super) fn command(&mut self, key: KeyCode) {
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

    pub(super) fn scroll(&mut self, key: KeyCode) {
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
    pub(super) fn advance(&mut self, target: P) {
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

    pub(super) fn type_in(&mut self, key: KeyCode) {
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
    pub(super) fn question(&self) -> Option<Question> {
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
}
