// an-option-has-to-be-opened: `pop` gives an `Option<char>`; take the character out before making a `String` of it.
pub fn reverse(text: &str) -> String {
    if text.len() == 0 {
        return String::new();
    }
    let mut copy = text.to_string();
    let last = copy.pop();
    let mut answer = String::from(last);
    answer += &reverse(copy);
    answer
}
