//! What stays the same at every place in a run.

use crate::tree::TreeCall;

/// A run as a whole. No text in it has a control character but `\n`.
#[derive(Default)]
pub struct Run {
    /// What tells it from other runs.
    pub name: String,
    /// The code that runs.
    pub source: Vec<SourceLine>,
    /// A sentence on the names in that code.
    pub legend: &'static str,
    /// All that it prints, piece by piece.
    pub prints: Vec<String>,
    /// All its calls, if it has a tree to draw.
    pub calls: Vec<TreeCall>,
}

/// One line of the code.
#[derive(Clone, Debug)]
pub struct SourceLine {
    /// Its number in its file, counting from 1. A line that heads a file has 0.
    pub number: usize,
    /// Its text.
    pub code: String,
}

impl SourceLine {
    /// Returns its number as a listing shows it.
    pub(crate) fn label(&self) -> String {
        if self.number == 0 { String::new() } else { self.number.to_string() }
    }
}
