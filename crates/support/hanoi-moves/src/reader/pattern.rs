//! The wording of a move: plain text with holes in it.

use std::{fmt, io};

use hanoi_cli::text::{excerpt, refusal};

const HOLES: [(&str, Part); 4] =
    [("{from}", Part::Peg(0)), ("{to}", Part::Peg(1)), ("{disk}", Part::Disk), ("{_}", Part::Any)];

/// Names for the signs that sh, cmd or PowerShell acts on even between double quotes.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 9] = [
    ("{quote}", "\""), ("{leftquote}", "“"), ("{rightquote}", "”"), ("{lowquote}", "„"),
    ("{dollar}", "$"), ("{percent}", "%"), ("{bang}", "!"), ("{backslash}", "\\"), ("{backtick}", "`"),
];

/// The wording of a move, such as `from {from} to {to}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub(super) parts: Vec<Part>,
    pub(super) starts_a_line: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// It has no white space in it.
    Text(String),
    Space,
    /// 0 for the peg that the disk leaves, and 1 for the one that it lands on.
    Peg(usize),
    Disk,
    Any,
}

impl Pattern {
    /// Reads a pattern as `--pattern` takes it.
    ///
    /// # Errors
    ///
    /// If it lacks `{from}` or `{to}`, has a hole twice, or has one that does not exist.
    pub fn parse(text: &str) -> io::Result<Pattern> {
        let wrong = |problem: String| {
            let tip = "copy a move, and put {from} and {to} for its pegs, {disk} for its disk and {_} \
                       for any other word or number:\n  --pattern \"disk {disk} from {from} to {to}\"";
            Err(refusal(format!("the pattern `{}` {problem}", excerpt(text, 60)), tip))
        };
        let plain =
            SIGNS.iter().fold(text.to_string(), |text, (name, sign)| text.replace(name, sign));
        let mut rest = plain.trim().strip_prefix('^').unwrap_or(&plain).trim();
        let mut parts = Vec::new();
        while let Some(letter) = rest.chars().next() {
            if let Some((name, hole)) = HOLES.iter().find(|(name, _)| rest.starts_with(name)) {
                if *hole != Part::Any && parts.contains(hole) {
                    return wrong(format!("has {name} twice"));
                }
                parts.push(hole.clone());
                rest = &rest[name.len()..];
                continue;
            }
            let inside = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            if let Some((name, _)) =
                inside.filter(|(name, _)| name.chars().all(char::is_alphabetic))
            {
                return wrong(format!("has {{{name}}}, and there is no such hole"));
            }
            match parts.last_mut() {
                Some(Part::Space) if letter.is_whitespace() => {}
                _ if letter.is_whitespace() => parts.push(Part::Space),
                _ if letter.is_control() => return wrong("has a control code".to_string()),
                Some(Part::Text(text)) => text.push(letter),
                _ => parts.push(Part::Text(letter.to_string())),
            }
            rest = &rest[letter.len_utf8()..];
        }
        match HOLES[..2].iter().find(|(_, hole)| !parts.contains(hole)) {
            Some((name, _)) => wrong(format!("lacks the hole {name}")),
            None => Ok(Pattern { parts, starts_a_line: text.trim().starts_with('^') }),
        }
    }

    /// Returns the flag that gives this pattern, which can be pasted into sh, cmd and PowerShell.
    pub fn flag(&self) -> String {
        let text =
            SIGNS.iter().fold(self.to_string(), |text, (name, sign)| text.replace(sign, name));
        format!("--pattern \"{text}\"")
    }

    /// Returns its text without the holes.
    pub(super) fn wording(&self) -> String {
        let parts = self.parts.iter();
        parts.map(|part| if let Part::Text(text) = part { text } else { " " }).collect()
    }

    /// Returns only the two pegs and what stands between them.
    pub(super) fn core(&self) -> Pattern {
        let is_peg = |part: &Part| matches!(part, Part::Peg(_));
        let first = self.parts.iter().position(is_peg).unwrap_or_default();
        let last = self.parts.iter().rposition(is_peg).unwrap_or_default();
        Pattern { parts: self.parts[first..=last].to_vec(), starts_a_line: false }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.starts_a_line { "^" } else { "" })?;
        self.parts.iter().try_for_each(|part| {
            formatter.write_str(match part {
                Part::Text(text) => text,
                _ => HOLES.iter().find(|(_, hole)| hole == part).map_or(" ", |(name, _)| name),
            })
        })
    }
}
