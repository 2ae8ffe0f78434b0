//! A walkthrough in a terminal.

mod data;
mod help;
mod input;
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
use crate::place::Direction::Forward;
use crate::place::Place;
use crate::run::Run;
use crate::screen::{Buffer, Screen};
use quiz::Quiz;
pub use text::step_text;

/// Milliseconds for each step while playing, from slow to fast.
const SPEEDS: [u64; 6] = [2000, 1000, 500, 250, 100, 20];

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
                self.help().render(body, buffer);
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
