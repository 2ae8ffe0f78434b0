// expect: fail at 13, 14, 21: splitting both halves at every position finds the same reading several times
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![]];
    }
    let mut all = Vec::new();
    if dictionary.contains(&text) {
        all.push(vec![text.to_string()]);
    }
    for (i, _) in text.char_indices().skip(1) {
        let lefts = readings(&text[..i], dictionary);
        if lefts.is_empty() {
            continue;
        }
        let rights = readings(&text[i..], dictionary);
        for left in &lefts {
            for right in &rights {
                all.push([left.clone(), right.clone()].concat());
            }
        }
    }
    all
}
