// a-slice-or-a-str-can-only-be-read: Cloning a `&str` only copies the reference; use `to_string()` to get a `String` that has `pop`.
pub fn reverse(text: &str) -> String {
    if text.len() == 0 {
        return String::new();
    }
    let mut copy = text.clone();
    let last = copy.pop();
    let mut answer = String::from(last);
    answer += &reverse(copy);
    answer
}
