//! Cuts a value, as `Debug` writes it, into the parts that can be lost, doubled or misplaced.

use hanoi_cli::text::excerpt;

/// What the parts of an answer are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grain {
    Items,
    Lines,
    Characters,
}

impl Grain {
    /// Returns `None` for an answer that has no parts, such as a number.
    pub fn of(answer: &str) -> Option<Grain> {
        match answer.chars().next()? {
            '[' => Some(Grain::Items),
            '"' if answer.ends_with("\\n\"") => Some(Grain::Lines),
            '"' => Some(Grain::Characters),
            _ => None,
        }
    }

    /// Returns the parts of any value that could become a part of such an answer. A number on its
    /// own is more often a size or a place, and has none.
    pub fn parts(self, value: &str) -> Vec<&str> {
        let items = match value.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
            Some(list) => items(list),
            None if value.starts_with(['"', '\'', '(']) && !value.ends_with("...") => vec![value],
            None => Vec::new(),
        };
        let texts = items.iter().filter_map(|item| unquoted(item));
        match self {
            Grain::Items => items,
            Grain::Lines => texts.flat_map(|text| text.split_terminator("\\n")).collect(),
            Grain::Characters => texts.flat_map(characters).collect(),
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

fn unquoted(item: &str) -> Option<&str> {
    item.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

/// Splits the inside of a list at its own commas.
fn items(list: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut depth = 0;
    let mut quote = None;
    for letter in characters(list) {
        match (letter, quote) {
            (_, Some(open)) => quote = quote.filter(|_| letter != open),
            ("\"" | "'", _) => quote = Some(letter),
            ("(" | "[" | "{", _) => depth += 1,
            (")" | "]" | "}", _) => depth -= 1,
            (",", _) if depth == 0 => {
                items.push(list[start..end].trim());
                start = end + 1;
            }
            _ => {}
        }
        end += letter.len();
    }
    items.extend(Some(list[start..].trim()).filter(|last| !last.is_empty()));
    items
}

/// Splits a text into its characters. An escape, such as `\n`, is one.
fn characters(mut text: &str) -> Vec<&str> {
    let mut characters = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = match first {
            '\\' if text.starts_with("\\u{") => text.find('}').map_or(text.len(), |end| end + 1),
            '\\' => text.chars().take(2).map(char::len_utf8).sum(),
            _ => first.len_utf8(),
        };
        characters.push(&text[..length]);
        text = &text[length..];
    }
    characters
}

pub(super) fn count(parts: &[&str], part: &str) -> usize {
    parts.iter().filter(|&&other| other == part).count()
}

/// Returns whether `whole` has all of `parts` in their order, perhaps with others between them.
pub(super) fn is_within(parts: &[&str], whole: &[&str]) -> bool {
    let mut rest = whole.iter();
    parts.iter().all(|part| rest.any(|other| other == part))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn value_is_cut_where_its_own_parts_meet() {
        let words = format!("{:?}", ["a, \"b", "]"]);
        assert_eq!(Grain::Items.parts(&words), [r#""a, \"b""#, r#""]""#]);
        assert_eq!(Grain::Items.parts("[(1, 2), (1, 3)]"), ["(1, 2)", "(1, 3)"]);
        assert_eq!(Grain::Lines.parts(&format!("{:?}", "1 --> 2\nend\n")), ["1 --> 2", "end"]);
        let text = format!("{:?}", "é\n\u{1}");
        assert_eq!(Grain::Characters.parts(&text), ["é", r"\n", r"\u{1}"]);
        assert_eq!(Grain::Characters.parts("[',', 'b']"), [",", "b"]);
        for none in ["3", "[]", "[1, 2...", "\"ab..."] {
            assert_eq!(Grain::Items.parts(none), [""; 0]);
        }
    }
}
