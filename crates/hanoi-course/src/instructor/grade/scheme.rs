//! What each exercise is worth, and what share of that each finding earns.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::Path;

use hanoi_cli::text::{quoted, refusal};
use serde::Deserialize;

use crate::course::{Course, Exercise};
use crate::files;
use crate::trial::outcome::{Finding, Outcome};

/// Far more than any course gives, and small enough to add up exactly.
const MAX_POINTS: f64 = 1e6;

#[derive(Default)]
pub(super) struct Scheme {
    points: HashMap<String, f64>,
    credit: HashMap<Finding, f64>,
    /// The share that late work keeps.
    pub late: Option<f64>,
}

/// A scheme as its file has it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    points: BTreeMap<String, f64>,
    credit: BTreeMap<String, f64>,
}

impl Scheme {
    pub fn read(path: &Path, course: &Course) -> io::Result<Scheme> {
        let wrong =
            |problem: String, tip: &str| refusal(format!("{}: {problem}", quoted(path)), tip);
        let layout = "a scheme has lines such as `04-string = 4` under [points], and `format = 0.75` under [credit]";
        let written: Written = toml_edit::de::from_str(&files::read_text(path)?)
            .map_err(|error| wrong(error.to_string().trim_end().to_string(), layout))?;
        let check = |key: &str, number: f64, most: f64, earlier: Option<f64>| match earlier {
            Some(_) => Err(wrong(format!("{key:?} is given twice"), "keep one of the two lines")),
            None if (0.0..=most).contains(&number) => Ok(()),
            None => Err(wrong(format!("{key:?} is not a number from 0 to {most}"), layout)),
        };

        let mut scheme = Scheme::default();
        for (key, points) in written.points {
            let earlier = scheme.points.insert(course.exercise(&key)?.name.clone(), points);
            check(&key, points, MAX_POINTS, earlier)?;
        }
        for (key, share) in written.credit {
            if key == "late" {
                check(&key, share, 1.0, scheme.late.replace(share))?;
                continue;
            }
            let finding = Finding::from_name(&key);
            let Some(finding) = finding.filter(|&finding| finding != Finding::UnknownStudent)
            else {
                let tip = "docs/mistakes.md and docs/grading.md have the names";
                return Err(wrong(format!("there is no finding {key:?} to give credit for"), tip));
            };
            check(&key, share, 1.0, scheme.credit.insert(finding, share))?;
        }
        Ok(scheme)
    }

    pub fn worth(&self, exercise: &Exercise) -> f64 {
        self.points.get(&exercise.name).copied().unwrap_or(1.0)
    }

    pub fn most(&self, exercises: &[&Exercise]) -> f64 {
        rounded(exercises.iter().map(|exercise| self.worth(exercise)).sum())
    }

    pub fn is_empty(&self) -> bool {
        self.points.is_empty() && self.credit.is_empty() && self.late.is_none()
    }

    /// Returns `None` where the answer is not certain, unless the scheme says what that earns.
    pub fn points(&self, exercise: &Exercise, outcome: &Outcome, is_late: bool) -> Option<f64> {
        let share = match outcome.finding {
            None => 1.0,
            Some(finding) if finding.is_doubt() => *self.credit.get(&finding)?,
            Some(finding) => self.credit.get(&finding).copied().unwrap_or(0.0),
        };
        let kept = if is_late { self.late.unwrap_or(1.0) } else { 1.0 };
        Some(rounded(self.worth(exercise) * share * kept))
    }
}

/// Rounds to four decimals, so that a sum of tenths doesn't end in a long tail. Never gives -0.
pub(super) fn rounded(points: f64) -> f64 {
    (points * 1e4).round() / 1e4 + 0.0
}
