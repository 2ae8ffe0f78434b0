// expect: fail at 9, 10: a text that is itself a word is not cut any further
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![]];
    }
    if dictionary.contains(&text) {
        return vec![vec![text.to_string()]];
    }
    let mut list = Vec::new();
    for word in dictionary {
        match text.strip_prefix(word) {
            Some(remainder) => {
                let mut found = readings(remainder, dictionary);
                for reading in &mut found {
                    reading.insert(0, word.to_string());
                }
                list.append(&mut found);
            }
            None => {}
        }
    }
    list
}
