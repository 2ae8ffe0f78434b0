// expect: fail at 12, 15: returns after the first word that fits; accepts a reading that leaves text over
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    for word in dictionary {
        if let Some(rest) = text.strip_prefix(word) {
            let mut found = readings(rest, dictionary);
            for reading in found.iter_mut() {
                reading.insert(0, word.to_string());
            }
            return found;
        }
    }
    vec![vec![]]
}
