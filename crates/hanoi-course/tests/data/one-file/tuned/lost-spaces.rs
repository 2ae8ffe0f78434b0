//! # The telegram that lost its spaces
//!
//! A telegram has arrived with its words run together. Given the text and a dictionary, write
//! `readings`, which finds every way to cut the whole text into dictionary words.
//!
//! A reading lists its words from left to right, and may use a word more than once. Return each
//! reading exactly once, with the readings in any order. The dictionary has no duplicates and no empty
//! word. The empty text has one reading, which has no words.
//!
//! ```text
//! dictionary: no, now, here, where, nowhere
//!
//! "nowhere"  has the readings  [["no", "where"], ["now", "here"], ["nowhere"]]
//! "nowt"     has the readings  []
//! ""         has the readings  [[]]
//! ```
//!
//! Hint: Which words could come first? `str::strip_prefix` tests a word and gives you the remainder.
//!
//! Hint: Each reading of the remainder becomes a reading of the whole text once you put the first
//! word in front of it.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for word in dictionary {
        if let Some(remainder) = text.strip_prefix(word) {
            for mut reading in readings(remainder, dictionary) {
                reading.insert(0, word.to_string());
                found.push(reading);
            }
        }
    }
    found
}

fn compare_readings(mut result: Vec<Vec<String>>) -> Vec<Vec<String>> {
    result.sort_unstable();
    result
}

fn main() {
    let english = ["no", "now", "here", "where", "nowhere"];
    for text in ["", "no", "nowt", "nowhere", "herenow", "nonononono", "nowherenowhere"] {
        println!("{text}: {:?}", readings(text, &english));
    }
    let dictionaries: [&[&str]; 4] = [&[], &["a", "b"], &["aa", "a", "ab"], &["ba", "a", "aba", "ab"]];
    for dictionary in dictionaries {
        for source in ["aaaaa", "ababa", "baabab", "aabca"] {
            for length in 1..=source.len() {
                readings(&source[..length], dictionary);
            }
        }
    }
}
