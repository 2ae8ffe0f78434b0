//! How the child tells the supervisor what it is doing: by messages among the student's prints.
//!
//! A message stands between two copies of a random mark, which no print contains by accident.

use std::io::{self, Write};

/// What the child can say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Message {
    /// This call of the student's code is about to be made.
    Call(String),
    /// The question to ask if the time or the memory runs out from here on.
    LimitQuestion(String),
    /// The report. A better one may follow, unless the code crashes during the search for it.
    Failed(String),
    Passed,
}

impl Message {
    /// Writes the message to stdout and to stderr, so that the prints on both can be told apart.
    pub fn send(&self, mark: &str) {
        let (kind, text) = match self {
            Message::Call(text) => ("call", text.as_str()),
            Message::LimitQuestion(text) => ("question", text.as_str()),
            Message::Failed(text) => ("failed", text.as_str()),
            Message::Passed => ("passed", ""),
        };
        let framed = format!("{mark}{kind} {text}{mark}");
        // If the supervisor has gone, this process is about to end too.
        let _ = io::stdout().write_all(framed.as_bytes()).and_then(|()| io::stdout().flush());
        let _ = io::stderr().write_all(framed.as_bytes());
    }

    fn parse(framed: &str) -> Option<Message> {
        let (kind, text) = framed.split_once(' ')?;
        match kind {
            "call" => Some(Message::Call(text.to_string())),
            "question" => Some(Message::LimitQuestion(text.to_string())),
            "failed" => Some(Message::Failed(text.to_string())),
            "passed" => Some(Message::Passed),
            _ => None,
        }
    }
}

/// What one of the child's output streams says about how the run ended.
#[derive(Debug, Default)]
pub(super) struct Transcript {
    pub last_call: Option<String>,
    /// What was printed during that call.
    pub printed: String,
    pub limit_question: Option<String>,
    pub report: Option<String>,
    pub passed: bool,
}

impl Transcript {
    pub fn parse(stream: &[u8], mark: &str) -> Transcript {
        let stream = String::from_utf8_lossy(stream);
        let mut transcript = Transcript::default();
        let mut printed = "";
        // What comes before the first message is the test harness's own chatter.
        let mut parts = stream.split(mark).skip(1);
        while let (Some(message), Some(after)) = (parts.next(), parts.next()) {
            match Message::parse(message) {
                Some(Message::Call(call)) => (transcript.last_call, printed) = (Some(call), after),
                Some(Message::LimitQuestion(text)) => transcript.limit_question = Some(text),
                Some(Message::Failed(report)) => transcript.report = Some(report),
                Some(Message::Passed) => transcript.passed = true,
                None => {}
            }
        }
        transcript.printed = printed.to_string();
        transcript
    }
}
