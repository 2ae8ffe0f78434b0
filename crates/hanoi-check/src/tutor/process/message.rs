//! What the supervisor asks of the child, and what the child answers.
//!
//! An answer goes out among the student's prints, between two copies of a random mark that no
//! print contains by accident.

use std::io::{self, Write};

use hanoi_trace::Trace;
use jzon::{JsonValue, array, object};

use crate::Report;
use crate::diagnosis::mistake::NAMES;
use crate::diagnosis::report::{Clues, Contents};

/// Set in the child's environment, to its mark and its task.
pub(super) const TASK_VARIABLE: &str = "HANOI_TUTOR_TASK";

/// A case is given by its index, and a trial by the indexes of its edits.
#[derive(Clone, Debug)]
pub(in crate::tutor) enum Task {
    Judge,
    /// To name the cases, and run none.
    List,
    Trace {
        case: usize,
    },
    Try {
        case: usize,
        trials: Vec<Vec<usize>>,
    },
}

/// The first case that went wrong.
#[derive(Clone, Debug)]
pub(in crate::tutor) struct Failure {
    pub case: usize,
    /// As the test words it.
    pub call: String,
    pub report: Report,
    /// Whether the process ended, or was stopped, before the call came back.
    pub is_crash: bool,
}

#[derive(Clone, Debug)]
pub(in crate::tutor) enum Message {
    /// This call of the student's code is about to be made.
    Call(String),
    /// The question to ask if the time or the memory runs out from here on.
    LimitQuestion(String),
    /// To be shown if the test passes.
    Warning(String),
    /// The test has a case with this index, these words and this size.
    Case(usize, String, u32),
    Traced(Trace),
    /// The towers in the traced call.
    Towers(JsonValue),
    /// The end of a run, or of one trial.
    Passed,
    Failed(Failure),
    /// The end of a trial that fails at this case, which has these words.
    GotTo(usize, String),
}

impl Task {
    pub(super) fn to_json(&self, mark: &str) -> JsonValue {
        match self {
            Task::Judge => object! { mark: mark },
            Task::List => object! { mark: mark, list: true },
            Task::Trace { case } => object! { mark: mark, case: *case },
            Task::Try { case, trials } => {
                object! { mark: mark, case: *case, trials: trials.clone() }
            }
        }
    }

    pub(super) fn from_json(json: &JsonValue) -> Task {
        let edits = |trial: &JsonValue| trial.members().filter_map(JsonValue::as_usize).collect();
        match json["case"].as_usize() {
            None if json["list"] == true => Task::List,
            None => Task::Judge,
            Some(case) if json["trials"].is_null() => Task::Trace { case },
            Some(case) => Task::Try { case, trials: json["trials"].members().map(edits).collect() },
        }
    }
}

impl Message {
    pub fn send(&self, mark: &str) {
        let json = match self {
            Message::Call(text) => array!["call", text.as_str()],
            Message::LimitQuestion(text) => array!["question", text.as_str()],
            Message::Warning(text) => array!["warning", text.as_str()],
            Message::Traced(trace) => array!["traced", trace.to_json()],
            Message::Towers(towers) => array!["towers", towers.clone()],
            Message::Case(index, call, size) => array!["case", call.as_str(), *index, *size],
            Message::Passed => array!["passed"],
            Message::Failed(Failure { case, call, report, .. }) => {
                array!["failed", call.as_str(), *case, report_to_json(report)]
            }
            Message::GotTo(case, call) => array!["got to", call.as_str(), *case],
        };
        let framed = format!("{mark}{}{mark}", json.dump());
        // If the supervisor has gone, this process is about to end too.
        let _ = io::stdout().write_all(framed.as_bytes()).and_then(|()| io::stdout().flush());
        // So that the prints on both streams can be put down to their calls.
        if let Message::Call(_) = self {
            let _ = io::stderr().write_all(framed.as_bytes());
        }
    }

    pub(super) fn parse(framed: &str) -> Option<Message> {
        let json = jzon::parse(framed).ok()?;
        let text = json[1].as_str().map(str::to_string);
        Some(match json[0].as_str()? {
            "call" => Message::Call(text?),
            "question" => Message::LimitQuestion(text?),
            "warning" => Message::Warning(text?),
            "traced" => Message::Traced(Trace::from_json(&json[1])),
            "towers" => Message::Towers(json[1].clone()),
            "case" => Message::Case(json[2].as_usize()?, text?, json[3].as_u32()?),
            "passed" => Message::Passed,
            "failed" => {
                let report = report_from_json(&json[3])?;
                Message::Failed(Failure {
                    case: json[2].as_usize()?,
                    call: text?,
                    report,
                    is_crash: false,
                })
            }
            _ => Message::GotTo(json[2].as_usize()?, text?),
        })
    }
}

fn report_to_json(report: &Report) -> JsonValue {
    let Contents { headings, facts, figures, question, clues, .. } = (*report.0).clone();
    object! {
        mistake: report.mistake() as usize,
        headline: headings[0].1.as_str(),
        facts: facts,
        figures: figures,
        question: question,
        note: clues.note,
        panic: clues.panic,
        place: clues.place.map(|(file, line, column)| array![file, line, column]),
        patch: clues.patch.map(|(wrong, right)| array![wrong, right]),
    }
}

fn report_from_json(json: &JsonValue) -> Option<Report> {
    let text = |json: &JsonValue| json.as_str().map(str::to_string);
    let place =
        |json: &JsonValue| Some((text(&json[0])?, json[1].as_usize()?, json[2].as_usize()?));
    let &(mistake, _) = NAMES.get(json["mistake"].as_usize()?)?;
    let mut report = Report::new(mistake, &json["headline"]);
    report.0.facts = json["facts"].members().filter_map(text).collect();
    report.0.figures = json["figures"].members().filter_map(text).collect();
    report.0.question = text(&json["question"]);
    report.0.clues = Clues {
        note: json["note"].as_usize(),
        panic: text(&json["panic"]),
        place: place(&json["place"]),
        patch: text(&json["patch"][0]).zip(text(&json["patch"][1])),
    };
    Some(report)
}
