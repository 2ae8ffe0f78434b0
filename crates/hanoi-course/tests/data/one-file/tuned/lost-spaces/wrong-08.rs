// expect: fail at 14: the first word is put at the end of each reading
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    let mut result = vec![];
    if text == "" {
        result.push(vec![]);
    } else {
        for w in dictionary.iter() {
            if text.starts_with(w) {
                let smaller = readings(&text[w.len()..], dictionary);
                for mut r in smaller {
                    r.push(w.to_string());
                    result.push(r);
                }
            }
        }
    }
    result
}
