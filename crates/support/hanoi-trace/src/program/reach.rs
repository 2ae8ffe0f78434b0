//! Chooses the files of a large program that get probes. With all of them, it would take minutes.
//!
//! It goes by words alone. A file too many costs time, and one too few has no steps.

use std::collections::{HashMap, HashSet};

use crate::source::File;

/// Up to this many bytes in all, each file gets probes.
const SMALL_PROGRAM: usize = 30_000;

/// No further file gets probes if that would come to more bytes.
const MAX_TRACED: usize = 100_000;

/// A name that more files declare, such as `Solution`, does not say which of them is meant.
const MAX_NAMESAKES: usize = 3;

/// Returns the indexes of the files in `first`, of those that `text` or those files name, and so on.
pub(super) fn reached(files: &[File], first: &[usize], text: &str) -> Vec<usize> {
    if files.iter().map(|file| file.text.len()).sum::<usize>() <= SMALL_PROGRAM {
        return (0..files.len()).collect();
    }
    let mut declaring: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, file) in files.iter().enumerate() {
        declared(file).into_iter().for_each(|name| declaring.entry(name).or_default().push(index));
    }
    declaring.retain(|_, namesakes| namesakes.len() <= MAX_NAMESAKES);

    let mut reached = first.to_vec();
    let mut bytes: usize = first.iter().map(|&index| files[index].text.len()).sum();
    let mut mentions: Vec<&str> = words(text).collect();
    let mut done = 0;
    while let Some(&index) = reached.get(done) {
        mentions.extend(mentioned(&files[index]));
        for &other in mentions.drain(..).filter_map(|name| declaring.get(name)).flatten() {
            if !reached.contains(&other) && bytes + files[other].text.len() <= MAX_TRACED {
                bytes += files[other].text.len();
                reached.push(other);
            }
        }
        done += 1;
    }
    reached
}

/// Returns the words of some code, without those in its comments.
fn words(code: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let lines = code.lines().filter_map(|line| line.split("//").next());
    lines.flat_map(move |line| line.split(is_gap)).filter(|word| !word.is_empty())
}

/// Returns the names of its module, its functions and its types. A method is found by its type.
fn declared(file: &File) -> HashSet<&str> {
    let mut names = HashSet::from([file.module_name()]);
    for line in file.text.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
        let words: Vec<&str> = words(line).collect();
        for pair in words.windows(2) {
            let is_type_of_impl = words[0] == "impl" && pair[1].starts_with(char::is_uppercase);
            if is_type_of_impl || ["fn", "struct", "enum", "trait"].contains(&pair[0]) {
                names.insert(pair[1]);
            }
        }
    }
    names
}

/// Returns the words that may stand for something in another file. To offer a name is no use of it.
fn mentioned(file: &File) -> Vec<&str> {
    let own = declared(file);
    let is_offer =
        |line: &str| ["mod ", "pub mod ", "pub use "].iter().any(|start| line.starts_with(start));
    let used = file.text.lines().filter(|line| !is_offer(line)).flat_map(words);
    // A type of its own may have more methods elsewhere.
    used.filter(|word| !own.contains(word) || word.starts_with(char::is_uppercase)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_program_has_probes_in_the_files_that_the_first_one_leads_to() {
        let mut files = vec![
            ("lib.rs", "mod long; pub use long::*;".to_string()),
            ("s1.rs", "use tree::make;\nimpl Solution { fn new() {} } // not long".to_string()),
            ("tree/mod.rs", "pub fn make() -> Node {}".to_string()),
            ("node.rs", "pub struct Node;".to_string()),
            ("methods.rs", "impl Node {}".to_string()),
            ("long.rs", "pub fn new_long() {}".to_string() + &" ".repeat(SMALL_PROGRAM)),
        ];
        files.extend([0; MAX_NAMESAKES].map(|_| ("other.rs", "impl Solution {}".to_string())));
        let file = |(name, text): (&str, String)| File { name: name.to_string(), text };
        let files: Vec<File> = files.into_iter().map(file).collect();
        assert_eq!(reached(&files, &[1], ""), [1, 2, 3, 4]);
        assert_eq!(reached(&files, &[0], "new_long()"), [0, 5]);
    }
}
