// expect: fail at 16, 17, 18, 20: all readings of the remainder are merged into a single reading
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![]];
    }
    let mut result = Vec::new();
    for word in dictionary {
        if let Some(rest) = text.strip_prefix(word) {
            let tails = readings(rest, dictionary);
            if tails.is_empty() {
                continue;
            }
            let mut sentence = vec![word.to_string()];
            for tail in tails {
                sentence.extend(tail);
            }
            result.push(sentence);
        }
    }
    result
}
