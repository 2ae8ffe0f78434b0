// expect: fail at 10: the cut never reaches the end of the text, so no last word is found
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    if text.len() == 0 {
        return vec![vec![]];
    }
    let mut ways = Vec::new();
    for cut in 1..text.len() {
        if !text.is_char_boundary(cut) {
            continue;
        }
        let (front, back) = text.split_at(cut);
        if dictionary.contains(&front) {
            for way in readings(back, dictionary) {
                ways.push([vec![front.to_string()], way].concat());
            }
        }
    }
    ways
}
