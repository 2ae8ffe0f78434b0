// expect: pass
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![]];
    }
    let mut all = Vec::new();
    for word in dictionary {
        if let Some(rest) = text.strip_prefix(word) {
            for mut reading in readings(rest, dictionary) {
                reading.insert(0, word.to_string());
                all.push(reading);
            }
        }
    }
    all
}
