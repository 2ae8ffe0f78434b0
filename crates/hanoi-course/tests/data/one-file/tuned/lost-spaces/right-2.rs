// expect: pass
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    match text {
        "" => vec![Vec::new()],
        _ => dictionary
            .iter()
            .filter_map(|last| text.strip_suffix(last).map(|front| (front, last)))
            .flat_map(|(front, last)| {
                readings(front, dictionary).into_iter().map(|mut words| {
                    words.push(last.to_string());
                    words
                })
            })
            .collect(),
    }
}
