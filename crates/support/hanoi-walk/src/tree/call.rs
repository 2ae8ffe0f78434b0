//! What is drawn for one call.

/// For the calls that are repeated. Dark text can be read on each of them.
pub(crate) const COLOURS: [&str; 10] = [
    "#a9d6f5", "#ffc98a", "#aee5b0", "#f7b3d2", "#d3c1f5", "#f3ec8f", "#9fe3dc", "#f5aea3",
    "#d9c7a8", "#c5cedb",
];

/// One call in a list that has them in the order in which they start.
#[derive(Clone, Debug)]
pub struct TreeCall {
    /// The function and its arguments, in short.
    pub label: String,
    /// What it returns, in short. It may be empty.
    pub result: String,
    /// Which arguments it changes, as in `changes list`. It may be empty.
    pub changes: String,
    /// The index of the call that made it.
    pub parent: Option<usize>,
    /// Calls of one function with equal arguments have the same number. The numbers count from 0.
    pub repeats: Option<usize>,
    /// Whether it is counted as a call. A program's `main` is not.
    pub is_counted: bool,
}
