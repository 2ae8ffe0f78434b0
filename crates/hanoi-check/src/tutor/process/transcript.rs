//! Tells the child's messages from the student's prints.

use hanoi_cli::text::excerpt;
use hanoi_trace::json::Json;
use owo_colors::OwoColorize;

use super::message::Message;
use crate::diagnosis::report::WIDTH;

/// How many of the student's printed lines a report shows.
const SHOWN_LINES: usize = 3;

/// One of the child's output streams.
#[derive(Debug, Default)]
pub(super) struct Transcript {
    pub messages: Vec<Message>,
    /// What was printed during the last call.
    pub printed: String,
}

impl Transcript {
    pub fn parse(stream: &str, mark: &str) -> Transcript {
        let mut messages = Vec::new();
        let mut printed = "";
        // What comes before the first message is the test harness's own chatter.
        let mut parts = stream.split(mark).skip(1);
        while let (Some(framed), Some(after)) = (parts.next(), parts.next()) {
            messages.extend(Message::decode(framed));
            if let Some(Message::Call(_)) = messages.last() {
                printed = after;
            }
        }
        Transcript { messages, printed: printed.to_string() }
    }

    /// Returns whether the standard library said these `words` as it aborted the process. They
    /// are no print of the student's, so they are taken out.
    pub fn take_last_words(&mut self, words: &str) -> bool {
        let Some(place) = self.printed.rfind(words) else { return false };
        self.printed.truncate(self.printed[..place].rfind('\n').unwrap_or(0));
        true
    }
}

/// Returns the first few lines that the student's code printed.
pub(super) fn prints(stdout: &Transcript, stderr: &Transcript) -> String {
    let [stdout, stderr] = [stdout, stderr].map(|stream| stream.printed.lines());
    let total = stdout.clone().count() + stderr.clone().count();
    let label = match total {
        0 => return String::new(),
        1..=SHOWN_LINES => "your code printed:".to_string(),
        _ => format!("your code printed {total} lines, starting with:"),
    };
    // A flood on one stream must not hide the other.
    let from_stdout = SHOWN_LINES - stderr.clone().take(SHOWN_LINES / 2).count();
    let shown = stdout.take(from_stdout).chain(stderr).take(SHOWN_LINES);
    let lines = shown.map(|line| format!("  {}\n", excerpt(line, WIDTH - 2)));
    format!("{}\n{}", label.bold(), lines.collect::<String>())
}
