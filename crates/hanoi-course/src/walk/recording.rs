//! Has an exercise's test trace one call, and reads what it wrote.

use std::io;
use std::path::Path;

use hanoi_towers::cli::refusal;
use hanoi_trace::probe::{MAX_DEPTH, MAX_STEPS};
use hanoi_trace::{Source, Stop, Trace};
use jzon::JsonValue;

use super::towers::Towers;
use crate::course::Exercise;
use crate::files::{self, printable};
use crate::job;
use crate::trial::{Bench, Build, TEST_LIMIT};

pub(super) struct Recording {
    pub exercise: String,
    /// As the test words it.
    pub call: String,
    pub source: Source,
    pub trace: Trace,
    pub towers: Option<Towers>,
    /// The message, if the call panics.
    panic: Option<String>,
    /// What the test says about this call, if it is wrong.
    symptom: Option<String>,
    pub mistake: Option<Mistake>,
}

/// From the report of the smallest call that fails, which need not be the traced one.
pub(super) struct Mistake {
    pub call: String,
    pub is_this_call: bool,
    pub headline: String,
    pub question: String,
    /// The id of the piece that the report points at.
    pub piece: Option<usize>,
}

impl Recording {
    pub fn make(
        exercise: &Exercise,
        folder: &Path,
        mut bench: Bench,
        size: Option<u32>,
    ) -> io::Result<Recording> {
        let mut test = match bench.build(folder, &mut || Ok(()))? {
            Build::Done(built) => built.test,
            Build::Failed(outcome) => {
                let problem =
                    format!("{} does not compile:\n{}", exercise.name, outcome.report.trim_end());
                return Err(refusal(problem, "mend the first error, and try again"));
            }
        };
        let file = tempfile::NamedTempFile::new()?.into_temp_path();
        test.env("HANOI_WALK", &file)
            .env("HANOI_WALK_SIZE", size.map(|size| size.to_string()).unwrap_or_default());
        job::run(test, TEST_LIMIT, &mut || Ok(()))?;

        let json = jzon::parse(&files::read_text(&file)?).unwrap_or(JsonValue::Null);
        if json["trace"]["events"].members().all(|event| !event.is_array()) {
            let reason = json["error"].as_str().unwrap_or("no function in its `src` is called");
            let problem = format!("can't walk through {}: {reason}", exercise.name);
            return Err(refusal(
                problem,
                "try another --disks, or read the report of `cargo test`",
            ));
        }
        let text = |json: &JsonValue| json.as_str().map(printable);
        let mistake = &json["mistake"];
        Ok(Recording {
            exercise: exercise.name.clone(),
            call: text(&json["call"]).unwrap_or_default(),
            source: Source::read(&folder.join("src"))?,
            trace: Trace::from_json(&json["trace"]),
            towers: Towers::from_json(&json["towers"]),
            panic: text(&json["panic"]),
            symptom: text(&json["symptom"]),
            mistake: text(&mistake["headline"]).map(|headline| Mistake {
                call: text(&mistake["call"]).unwrap_or_default(),
                is_this_call: mistake["is_this_call"] == true,
                headline,
                question: text(&mistake["question"]).unwrap_or_default(),
                piece: mistake["piece"].as_usize(),
            }),
        })
    }

    /// Returns whether the traced call is one that goes wrong.
    pub fn goes_wrong(&self) -> bool {
        let is_failing = self.mistake.as_ref().is_some_and(|mistake| mistake.is_this_call);
        let never_ends = matches!(self.trace.stop, Some(Stop::Depth | Stop::Input));
        self.mistake.is_some()
            && (is_failing || never_ends || (self.symptom.is_some() && self.trace.stop.is_none()))
    }

    /// Says how the run ends.
    pub fn ending(&self) -> String {
        match (self.trace.stop, &self.panic, &self.symptom, &self.mistake) {
            (Some(Stop::Depth), ..) => {
                format!(
                    "The trace stops here: {MAX_DEPTH} calls are waiting, and none has an answer yet."
                )
            }
            (Some(Stop::Steps), ..) => format!("The trace stops here, after {MAX_STEPS} steps."),
            (Some(Stop::Input), ..) => {
                "The trace stops here: the code waits for the keyboard.".into()
            }
            (_, Some(message), ..) => format!("It panics here: {}.", shortened(message, 120)),
            (_, _, Some(symptom), _) => format!("The test says: {symptom}."),
            (_, _, _, Some(mistake)) if mistake.is_this_call => "Its answer is right.".to_string(),
            (_, _, _, Some(mistake)) => {
                format!("This call is right. The test fails at {}.", mistake.call)
            }
            _ => "This call is right, and the test passes.".to_string(),
        }
    }
}

pub(super) fn shortened(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}
