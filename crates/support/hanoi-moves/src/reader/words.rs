//! The few words and signs that the reader knows. All others are only wording to it.

/// What a word says about the things beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    From,
    To,
    /// Unlike `To`, it may stand after its peg.
    Goal,
    Spare,
    Move,
    Moves,
    Disk,
    Disks,
    Peg,
    /// The number after it is how many disks there are.
    Height,
    /// The number after it is no disk.
    Counter,
    Prompt,
    Heading,
    /// It belongs in a move, and says nothing.
    Filler,
    /// It belongs in a move too, but the word before it is no label for what follows.
    Link,
}

/// Returns what a word means, in small letters or in capitals.
pub(super) fn meaning(word: &str) -> Option<Meaning> {
    if !word.starts_with(char::is_alphabetic) {
        return None;
    }
    Some(match word.to_lowercase().as_str() {
        "from" | "src" | "source" | "start" | "origin" | "origen" | "από" | "с" | "со" | "из"
        | "з" | "从" | "由" | "từ" | "från" | "fra" | "de" | "del" | "desde" | "da" | "dal"
        | "dalla" | "du" | "von" | "vom" | "van" | "z" | "ze" | "dari" => Meaning::From,
        "to" | "onto" | "into" | "on" | "на" | "到" | "至" | "から" | "에서" | "à" | "a" | "al"
        | "ao" | "au" | "vers" | "nach" | "auf" | "zu" | "zum" | "naar" | "para" | "hacia"
        | "hasta" | "alla" | "na" => Meaning::To,
        "dst" | "dest" | "destination" | "destino" | "target" | "tgt" | "end" | "goal" => {
            Meaning::Goal
        }
        "via" | "using" | "spare" | "aux" | "auxiliary" | "helper" | "spr" => Meaning::Spare,
        "move" | "moved" | "moving" | "shift" | "lift" | "take" | "put" | "mover" | "déplacer"
        | "lege" | "移" => Meaning::Move,
        "moves" | "steps" => Meaning::Moves,
        "disk" | "disc" | "disco" | "disque" | "ring" | "plate" | "scheibe" | "диск" | "盘" => {
            Meaning::Disk
        }
        "disks" | "discs" | "discos" | "disques" | "rings" | "plates" | "scheiben" => {
            Meaning::Disks
        }
        "peg" | "rod" | "pole" | "post" | "tower" | "stack" | "pillar" | "柱" => Meaning::Peg,
        "n" | "height" | "hanoi" => Meaning::Height,
        "step" | "depth" | "level" | "count" | "total" => Meaning::Counter,
        "of" | "第" => Meaning::Link,
        "enter" | "input" | "how" | "please" | "choose" | "select" | "pick" => Meaning::Prompt,
        "solve" | "solving" | "towers" | "all" => Meaning::Heading,
        "the" | "top" | "le" | "el" | "number" | "num" | "no" | "nr" | "id" | "size" | "子"
        | "动" => Meaning::Filler,
        _ => return None,
    })
}

/// Whether `text` has an arrow that points to the right.
pub(super) fn points_right(text: &str) -> bool {
    let is_arrow =
        |(place, sign): (usize, &str)| sign != ">" || text[..place].ends_with(['-', '=']);
    // In `2 >1<`, the signs mark a disk.
    let is_bare = text.trim() == ">" && text.starts_with(' ') == text.ends_with(' ');
    is_bare || text.match_indices(['>', '→', '⇒', '⟶', '➜', '➔', '➡']).any(is_arrow)
}

/// Whether `text` has an arrow that points to the left.
pub(super) fn points_left(text: &str) -> bool {
    text.contains('←') || text.contains('<') && text.contains("<-")
}
