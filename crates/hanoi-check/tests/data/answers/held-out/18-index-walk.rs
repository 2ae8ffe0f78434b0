// expect: fail at 7, 11, 12: the walk stops before adding the letter at index 0, and the start index underflows for an empty text
//! Exercise 18: a recursion on a text. The task is in `README.md`.

/// Returns the characters of `text` in the opposite order.
pub fn reverse(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    from_index(&letters, letters.len() - 1)
}

fn from_index(letters: &Vec<char>, i: usize) -> String {
    if i == 0 {
        return "".to_string();
    }
    letters[i].to_string() + &from_index(letters, i - 1)
}
