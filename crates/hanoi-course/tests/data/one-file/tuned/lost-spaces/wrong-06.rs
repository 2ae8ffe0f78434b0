// expect: fail at 13: trim_start_matches removes every repeat of the word, not just one
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![Vec::new()];
    }
    dictionary
        .iter()
        .filter(|word| text.starts_with(**word))
        .flat_map(|word| {
            let rest = text.trim_start_matches(*word);
            prepend(word, readings(rest, dictionary))
        })
        .collect()
}

fn prepend(word: &str, mut lists: Vec<Vec<String>>) -> Vec<Vec<String>> {
    for list in lists.iter_mut() {
        list.insert(0, word.to_owned());
    }
    lists
}
