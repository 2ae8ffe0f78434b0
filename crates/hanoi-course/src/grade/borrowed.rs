//! Spots an answer that hands its work to a lesson crate. A test can't tell: the moves are right.
//!
//! This only reads the text, so it is a pointer for the instructor, and no proof either way.

use crate::files::Files;

/// Each lesson crate, and what in it solves the puzzle.
const SOLVERS: [(&str, &[&str]); 3] = [
    ("hanoi_string", &["hanoi", "write_moves"]),
    ("hanoi_towers", &["hanoi"]),
    ("hanoi_viz", &["Step", "moves_left"]),
];

pub fn remark(source: &Files) -> Option<String> {
    source.values().find_map(|bytes| find(&String::from_utf8_lossy(bytes)))
}

fn find(source: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().filter_map(|line| line.split("//").next()).collect();
    for statement in lines.join(" ").split(';') {
        let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let words: Vec<&str> = statement.split(is_separator).filter(|it| !it.is_empty()).collect();
        for (lesson, solvers) in SOLVERS {
            for place in (0..words.len()).filter(|&place| words[place] == lesson) {
                // A `use` can list several names. Elsewhere, only the next word is the crate's.
                let reach = if words[..place].contains(&"use") { words.len() } else { 1 };
                let mut named = words[place + 1..].iter().take(reach);
                if let Some(solver) = named.find(|word| solvers.contains(word)) {
                    return Some(format!("uses {lesson}::{solver}, the lesson's own solver"));
                } else if words.get(place + 1) == Some(&"as") {
                    return Some(format!("uses {lesson} under another name"));
                }
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn solver_is_found_however_it_is_named_but_not_in_a_comment() {
        for (source, is_borrowed) in [
            ("fn hanoi() { hanoi_towers :: hanoi(n, a, b, c) }", true),
            ("pub use hanoi_towers::{\n    Tower,\n    hanoi as theirs,\n};", true),
            ("use hanoi_towers as lesson;", true),
            ("let step = hanoi_viz::Step::at(puzzle, k);", true),
            ("use hanoi_towers::{RuleError, Tower};\npub fn hanoi() {}", false),
            ("fn hanoi(a: &mut hanoi_towers::Tower) { hanoi(a) }", false),
            ("// like hanoi_towers::hanoi", false),
        ] {
            assert_eq!(find(source).is_some(), is_borrowed, "{source}");
        }
    }
}
