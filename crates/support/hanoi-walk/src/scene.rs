//! What there is to show at one place in a run. No text in it has a control character but `\n`.

use hanoi_cli::look::Look;

/// A picture that draws itself, in a terminal and on a page.
pub trait Drawing {
    /// Returns lines with colour codes, within `width` columns and if possible `height` rows.
    fn text(&self, width: usize, height: usize, look: Look) -> String;

    /// Returns markup that starts with an `svg`, whose `data-rows` says how many rows it has.
    fn html(&self) -> String;

    /// Returns the rules of style that its markup needs.
    fn css(&self) -> &'static str;
}

/// One screen of a walkthrough.
#[derive(Default)]
pub struct Scene {
    /// Which run this is, and how far it has got.
    pub title: String,
    /// None, one, or one for before the call and one for after it. Each may have a caption.
    pub pictures: Vec<(&'static str, Box<dyn Drawing>)>,
    /// What the current line does.
    pub narration: String,
    /// The index of the current line.
    pub line: usize,
    /// Outermost first.
    pub frames: Vec<Frame>,
    /// The results that the current call has so far.
    pub values: Vec<Value>,
    /// The move that is made here.
    pub move_number: Option<u64>,
    /// What a quiz asks before it shows this scene.
    pub question: Option<Question>,
}

/// One line of the code.
#[derive(Clone, Debug)]
pub struct SourceLine {
    /// Its number in its file, counting from 1.
    pub number: usize,
    /// Its text.
    pub code: String,
}

/// One call on the stack.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The function and its arguments.
    pub call: String,
    /// The index of the line at which it is, or will resume.
    pub line: usize,
    /// Whether it runs, or what it waits for.
    pub state: &'static str,
}

/// A result, line by line.
#[derive(Clone, Debug)]
pub struct Value {
    /// Where it is kept, or where it came from.
    pub name: String,
    /// Its lines.
    pub lines: Vec<String>,
}

/// Asks for a move, a call or a result before it is shown. Predicting teaches more than watching.
#[derive(Clone, Debug)]
pub struct Question {
    /// What to type.
    pub text: String,
    /// The answer as it is shown.
    pub answer: String,
    /// Only the digits of an answer count, so `13`, `1 3` and `1 --> 3` are all the same.
    pub digits: String,
}

impl Question {
    /// Makes a question whose right answers have the same digits as `numbers`.
    pub fn new(text: impl Into<String>, answer: String, numbers: &str) -> Question {
        Question { text: text.into(), answer, digits: numbers.matches(char::is_numeric).collect() }
    }

    pub(crate) fn is_answered_by(&self, typed: &str) -> bool {
        typed.matches(char::is_numeric).collect::<String>() == self.digits
    }
}
