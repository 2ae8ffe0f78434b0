//! What there is to show at one place in a run. No text in it has a control character but `\n`.

use hanoi_cli::look::Look;

use crate::data::Figure;
use crate::frame::Frame;
use crate::question::Question;

/// A picture that draws itself, in a terminal and on a page.
pub trait Drawing {
    /// Returns lines with colour codes, within `width` columns and if possible `height` rows.
    fn text(&self, width: usize, height: usize, look: Look) -> String;

    /// Returns markup that starts with an `svg`, whose `data-rows` says how many rows it has.
    fn html(&self) -> String;

    /// Returns the rules of style that its markup needs.
    fn css(&self) -> &'static str;

    /// Returns shapes of SVG that need no style, with their width and their height.
    fn svg(&self) -> (String, usize, usize);
}

/// One screen of a walkthrough.
#[derive(Default)]
pub struct Scene {
    /// Which run this is, and how far it has got.
    pub title: String,
    /// None, one, or one for before the call and one for after it. Each may have a caption.
    pub pictures: Vec<(String, Box<dyn Drawing>)>,
    /// The lists, grids and trees that the calls have.
    pub figures: Vec<Figure>,
    /// What the current line does.
    pub narration: String,
    /// The index of the current line.
    pub line: usize,
    /// Whether a run of that line starts here. It may also go on, after a call.
    pub starts_line: bool,
    /// Outermost first.
    pub frames: Vec<Frame>,
    /// The results that the current call has so far.
    pub values: Vec<Value>,
    /// How many of [`Run::prints`](crate::Run::prints) have been printed.
    pub printed: usize,
    /// `None` if the run has no tree.
    pub in_tree: Option<TreePlace>,
    /// The move that is made here.
    pub move_number: Option<u64>,
    /// What a quiz asks before it shows this scene.
    pub question: Option<Question>,
}

/// Where a step is in [`Run::calls`](crate::Run::calls).
#[derive(Clone, Copy, Debug)]
pub struct TreePlace {
    /// The index of the running call.
    pub running: usize,
    /// How many calls have started.
    pub made: usize,
    /// Whether the running call has its result.
    pub has_returned: bool,
}

/// A result, line by line.
#[derive(Clone, Debug)]
pub struct Value {
    /// Where it is kept, or where it came from.
    pub name: String,
    /// Its lines.
    pub lines: Vec<String>,
}
