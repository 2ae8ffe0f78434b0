// expect: fail at 12: slices past the end when a word is longer than the text
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![]];
    }
    let mut res: Vec<Vec<String>> = Vec::new();
    for i in 0..dictionary.len() {
        let n = dictionary[i].len();
        if &text[..n] == dictionary[i] {
            let others = readings(&text[n..], dictionary);
            for j in 0..others.len() {
                let mut one = others[j].clone();
                one.insert(0, dictionary[i].to_string());
                res.push(one);
            }
        }
    }
    res
}
