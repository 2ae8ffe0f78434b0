// there-is-no-null: The function returns a `String`, not an `Option`; the reverse of an empty text is `String::new()`.
pub fn reverse(text: &str) -> String {
    if text.len() == 0 {
        return None;
    }
    let mut copy = text;
    let last = copy.pop();
    let mut answer = String::from(last);
    answer += &reverse(copy);
    answer
}
