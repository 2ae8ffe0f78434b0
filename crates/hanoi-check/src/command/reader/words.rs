//! The few words that the reader knows. All others are only wording to it.

use super::lexer::{Key, key_of};

/// What a column of CSV, or a key of JSON, holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    From,
    To,
    Disk,
}

const FROM: [&str; 13] = [
    "from", "fr", "f", "src", "source", "start", "origin", "orig", "origen", "de", "desde", "von",
    "frm",
];
const TO: [&str; 13] = [
    "to",
    "t",
    "dst",
    "dest",
    "destination",
    "destino",
    "target",
    "tgt",
    "end",
    "goal",
    "a",
    "hacia",
    "nach",
];
const DISK: [&str; 7] = ["disk", "disc", "disco", "disque", "ring", "plate", "scheibe"];
const SPARE: [&str; 7] = ["via", "using", "spare", "aux", "auxiliary", "helper", "spr"];
const JOINING: [&str; 12] =
    ["to", "onto", "into", "on", "from", "à", "vers", "nach", "para", "hacia", "на", "到"];

/// A line that has one of these may be a whole list of one move. One that has those is a prompt.
const MOVING: [&str; 13] = [
    "mov", "dis", "ring", "plate", "shift", "lift", "take", "put", "lege", "диск", "盘", "移", "从",
];
const ASKING: [&str; 7] = ["enter", "pick a", "choose", "select", "please", "input", "how many"];

/// Returns what a name such as `from_peg` or `diskId` stands for.
pub(super) fn field(name: &str) -> Option<Field> {
    let spaced: String = name
        .chars()
        .flat_map(|letter| [letter.is_uppercase().then_some(' '), Some(letter)])
        .flatten()
        .collect();
    let whole = [name.to_lowercase(), spaced.to_lowercase()].join(" ");
    let parts: Vec<&str> = whole.split(|letter: char| !letter.is_alphabetic()).collect();
    // A single letter counts only on its own: `peg_a` is a peg's contents.
    let has = |words: &[&str]| {
        parts.iter().any(|part| words.contains(part) && (part.len() > 1 || name.len() == 1))
    };
    let fields = [(Field::From, &FROM[..]), (Field::To, &TO), (Field::Disk, &DISK)];
    let is_time = parts.contains(&"time") || parts.contains(&"state");
    fields.into_iter().find(|(_, words)| has(words) && !is_time).map(|(field, _)| field)
}

fn is_among(key: Key, words: &[&str]) -> bool {
    words.iter().any(|word| key_of(word) == key)
}

pub(super) fn is_one_disk(key: Key) -> bool {
    is_among(key, &DISK)
}

pub(super) fn is_spare(key: Key) -> bool {
    is_among(key, &SPARE)
}

pub(super) fn joins_pegs(key: Key) -> bool {
    is_among(key, &JOINING)
}

/// Returns whether a line that is worded like no other can be trusted to be a move.
pub(super) fn tells_of_a_move(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_prompt =
        line.trim_end().ends_with([':', '?']) || ASKING.iter().any(|word| line.contains(word));
    let words: Vec<&str> = line.split(|letter: char| !letter.is_alphanumeric()).collect();
    let is_the_task = words.windows(2).any(|pair| {
        (pair[0] != "1" && ["disks", "discs", "rings"].contains(&pair[1]))
            || SPARE.contains(&pair[1])
    });
    MOVING.iter().any(|word| line.contains(word)) && !is_prompt && !is_the_task
}

/// Returns whether a text asks for something, and has come to its `:` or `?`.
pub(super) fn is_a_whole_prompt(text: &str) -> bool {
    text.contains([':', '?']) && ASKING.iter().any(|word| text.to_lowercase().contains(word))
}
