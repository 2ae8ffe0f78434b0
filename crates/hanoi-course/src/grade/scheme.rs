//! What each exercise is worth, and what share of that each finding earns.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use hanoi_check::Mistake;
use hanoi_towers::cli::refusal;
use toml_edit::{DocumentMut, Item};

use crate::course::{Course, Exercise};
use crate::files;
use crate::outcome::{OTHER_FINDINGS, Outcome};

/// Far more than any course gives, and small enough to add up exactly.
const MAX_POINTS: f64 = 1e6;

#[derive(Default)]
pub(super) struct Scheme {
    points: HashMap<String, f64>,
    credit: HashMap<String, f64>,
}

impl Scheme {
    pub fn read(path: &Path, course: &Course) -> io::Result<Scheme> {
        let wrong = |problem: String, tip: &str| refusal(format!("{path:?}: {problem}"), tip);
        let layout = "a scheme has lines such as `04-string = 4` under [points], and `format = 0.75` under [credit]";
        let document: DocumentMut = files::read_text(path)?
            .parse()
            .map_err(|error| wrong(format!("{error}").trim_end().to_string(), layout))?;

        let mut scheme = Scheme::default();
        for (section, item) in document.iter() {
            let table = item.as_table_like().filter(|_| ["points", "credit"].contains(&section));
            for (key, value) in
                table.ok_or_else(|| wrong(format!("{section:?} is not a section"), layout))?.iter()
            {
                let most = if section == "points" { MAX_POINTS } else { 1.0 };
                let Some(number) = number(value).filter(|number| (0.0..=most).contains(number))
                else {
                    return Err(wrong(format!("{key:?} is not a number from 0 to {most}"), layout));
                };
                let earlier = match section {
                    "points" => scheme.points.insert(course.exercise(key)?.name.clone(), number),
                    _ => {
                        let tip = "docs/mistakes.md and docs/grading.md have the names";
                        let name = finding(key)
                            .ok_or_else(|| wrong(format!("there is no finding {key:?}"), tip))?;
                        scheme.credit.insert(name.to_string(), number)
                    }
                };
                if earlier.is_some() {
                    return Err(wrong(
                        format!("{key:?} is given twice"),
                        "keep one of the two lines",
                    ));
                }
            }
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
        self.points.is_empty() && self.credit.is_empty()
    }

    pub fn points(&self, exercise: &Exercise, outcome: &Outcome) -> f64 {
        let credit = outcome.finding.as_ref().and_then(|finding| self.credit.get(finding));
        rounded(self.worth(exercise) * credit.copied().unwrap_or(f64::from(outcome.passed)))
    }
}

/// Rounds to four decimals, so that a sum of tenths doesn't end in a long tail. Never gives -0.
pub(super) fn rounded(points: f64) -> f64 {
    (points * 1e4).round() / 1e4 + 0.0
}

fn number(value: &Item) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}

/// In a scheme, a finding of several words may have hyphens between them.
fn finding(key: &str) -> Option<&'static str> {
    let other = OTHER_FINDINGS.into_iter().find(|name| *name == key.replace('-', " "));
    other.or(Mistake::from_name(key).map(Mistake::name))
}
