//! The parts of an answer that can be lost, doubled or misplaced.

use hanoi_cli::text::excerpt;
use hanoi_trace::{Shape, Value};

/// What the parts of an answer are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grain {
    Items,
    Lines,
    Characters,
}

impl Grain {
    /// Returns `None` for an answer that has no parts, such as a number.
    pub fn of(answer: Value<'_>) -> Option<Grain> {
        match answer.shape() {
            Shape::List => Some(Grain::Items),
            Shape::Text if answer.text().ends_with('\n') => Some(Grain::Lines),
            Shape::Text => Some(Grain::Characters),
            _ => None,
        }
    }

    /// Returns the parts of any value that could become a part of such an answer. A number on its
    /// own is more often a size or a place, and has none.
    pub fn parts(self, value: Value<'_>) -> Vec<String> {
        let value = value.target();
        let items: Vec<Value<'_>> = match value.shape() {
            _ if value.left_out() > 0 => Vec::new(),
            Shape::List => value.children().map(Value::target).collect(),
            Shape::Text | Shape::Char | Shape::Tuple => vec![value],
            _ => Vec::new(),
        };
        let texts = items.iter().filter(|item| matches!(item.shape(), Shape::Text | Shape::Char));
        let texts = texts.map(|item| item.text());
        match self {
            Grain::Items => items.iter().map(Value::to_string).collect(),
            Grain::Lines => {
                texts.flat_map(|text| text.split_terminator('\n')).map(String::from).collect()
            }
            Grain::Characters => texts.flat_map(str::chars).map(String::from).collect(),
        }
    }

    /// Returns a part as a report shows it.
    pub fn shown(self, part: &str) -> String {
        let part = excerpt(part, 24);
        match self {
            Grain::Items => part,
            Grain::Lines => format!("\"{part}\""),
            Grain::Characters => format!("'{part}'"),
        }
    }
}

pub(super) fn count(parts: &[String], part: &str) -> usize {
    parts.iter().filter(|&other| other == part).count()
}

/// Returns whether `whole` has all of `parts` in their order, perhaps with others between them.
pub(super) fn is_within(parts: &[String], whole: &[String]) -> bool {
    let mut rest = whole.iter();
    parts.iter().all(|part| rest.any(|other| other == part))
}
