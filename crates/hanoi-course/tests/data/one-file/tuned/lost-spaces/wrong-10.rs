// expect: fail at 7: the empty text gives no reading instead of one empty reading
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return Vec::new();
    }
    let mut out = Vec::new();
    for &word in dictionary {
        let Some(rest) = text.strip_prefix(word) else {
            continue;
        };
        for tail in readings(rest, dictionary) {
            let mut reading = vec![String::from(word)];
            reading.extend(tail);
            out.push(reading);
        }
    }
    out
}
