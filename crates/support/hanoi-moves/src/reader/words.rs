//! The few words that the reader knows. All others are only wording to it.

/// What a column of CSV, or a key of JSON, holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    From,
    To,
    Disk,
}

/// A peg after one of these is the source, even though it comes second.
pub(super) const SOURCE: [&str; 5] = ["from", "src", "source", "start", "origin"];

/// As the name of a field, these say so too. In a sentence they could mean anything.
const SOURCE_FIELDS: [&str; 8] = ["fr", "f", "orig", "origen", "de", "desde", "von", "frm"];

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
pub(super) const DISK: [&str; 9] =
    ["disk", "disc", "disco", "disque", "ring", "plate", "scheibe", "диск", "盘"];
pub(super) const SPARE: [&str; 7] = ["via", "using", "spare", "aux", "auxiliary", "helper", "spr"];
const JOINING: [&str; 12] =
    ["to", "onto", "into", "on", "from", "à", "vers", "nach", "para", "hacia", "на", "到"];

/// These may stand between a word for a disk and its number.
pub(super) const FILLERS: [&str; 6] = ["num", "no", "nr", "id", "size", "of"];

/// A number after one of these is no disk.
pub(super) const ABOUT_THE_RUN: [&str; 5] = ["depth", "level", "count", "total", "remaining"];

/// A line that has one of these, or a word for a disk, may be a whole list of one move.
const MOVING: [&str; 8] = ["mov", "shift", "lift", "take", "put", "lege", "移", "从"];

/// A line that has one of these is a prompt.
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
    let fields = [
        (Field::From, &SOURCE[..]),
        (Field::From, &SOURCE_FIELDS),
        (Field::To, &TO),
        (Field::Disk, &DISK),
    ];
    let is_time = parts.contains(&"time") || parts.contains(&"state");
    fields.into_iter().find(|(_, words)| has(words) && !is_time).map(|(field, _)| field)
}

pub(super) fn starts_like(word: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| word.starts_with(start))
}

pub(super) fn joins_pegs(word: &str) -> bool {
    JOINING.contains(&word)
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
    MOVING.iter().chain(&DISK).any(|word| line.contains(word)) && !is_prompt && !is_the_task
}

/// Returns whether a text asks for something, and has come to its `:` or `?`.
pub(super) fn is_a_whole_prompt(text: &str) -> bool {
    text.contains([':', '?']) && ASKING.iter().any(|word| text.to_lowercase().contains(word))
}
