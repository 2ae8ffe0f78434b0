//! A run that has been traced.

use hanoi_cli::text::shortened;
use hanoi_trace::probe::{MAX_DEPTH, MAX_STEPS};
use hanoi_trace::{Kind, Piece, Source, Stop, Trace};

/// Some code, and what one run of it did. At least one of its functions was called.
pub struct RecordedRun {
    /// The exercise, or the file.
    pub name: String,
    /// What was run, such as `fib(5)`.
    pub call: String,
    /// The code.
    pub source: Source,
    /// What it did.
    pub trace: Trace,
    /// A sentence on how it ends, unless the trace has a stop or a panic.
    pub ending: String,
    /// What is wrong with it, if a test knows that.
    pub bug: Option<Bug>,
}

/// What a test reports of the smallest call that fails.
pub struct Bug {
    /// Whether that is the traced call.
    pub is_this_call: bool,
    /// The name of the mistake.
    pub name: String,
    /// The rest of the report's first line.
    pub headline: String,
    /// The report's question.
    pub question: Option<String>,
    /// The id of the piece that it points at.
    pub piece: Option<usize>,
}

impl RecordedRun {
    /// Says why there is no further step, and which functions have run where they have none.
    pub fn last_words(&self) -> String {
        let elsewhere = self.trace.on_other_threads.iter().map(|&id| self.source.piece(id));
        let functions: Vec<String> =
            elsewhere.filter(|piece| piece.is(Kind::Function)).map(Piece::path).collect();
        let Some(first) = functions.first() else { return self.why_it_ends() };
        format!(
            "{} Another thread ran `{}`, and only the first thread has steps. \
             To see them, start there with --call \"{first}(...)\".",
            self.why_it_ends(),
            shortened(&functions.join("`, `"), 60),
        )
    }

    fn why_it_ends(&self) -> String {
        match self.trace.stop {
            Some(Stop::Depth) => format!(
                "The trace stops here: {MAX_DEPTH} calls are waiting, and none has an answer yet."
            ),
            Some(Stop::Steps) => format!(
                "The trace stops here, at its limit of {MAX_STEPS} steps (lines, calls and returns), \
                 or at its limit on values."
            ),
            Some(Stop::Input) => "The trace stops here: the code waits for the keyboard.".into(),
            None => match &self.trace.panic {
                Some(panic) => format!(
                    "It panics here: {}.",
                    shortened(&panic.message.replace('\n', " "), 200)
                ),
                None => self.ending.clone(),
            },
        }
    }
}
