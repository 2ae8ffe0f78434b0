// a-string-has-to-be-lent-here: `reverse` takes a `&str` and `copy` is a `String`, so pass `&copy`.
pub fn reverse(text: &str) -> String {
    if text.len() == 0 {
        return String::new();
    }
    let mut copy = text.to_string();
    let last = copy.pop();
    let mut answer = String::from(last.unwrap());
    answer += &reverse(copy);
    answer
}
