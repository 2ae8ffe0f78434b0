// expect: fail at 19, 20, 21: the word is never removed from the shared path after the call
//! Exercise 33: The telegram that lost its spaces. The task is in `README.md`.

/// Returns every way to cut `text` into words of `dictionary`, in any order.
pub fn readings(text: &str, dictionary: &[&str]) -> Vec<Vec<String>> {
    let mut answers = Vec::new();
    let mut current = Vec::new();
    search(text, dictionary, &mut current, &mut answers);
    answers
}

fn search(text: &str, dict: &[&str], current: &mut Vec<String>, answers: &mut Vec<Vec<String>>) {
    if text.is_empty() {
        answers.push(current.clone());
        return;
    }
    for word in dict {
        if let Some(rest) = text.strip_prefix(word) {
            current.push(word.to_string());
            search(rest, dict, current, answers);
        }
    }
}
