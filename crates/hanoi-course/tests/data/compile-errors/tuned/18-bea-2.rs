// a-slice-or-a-str-can-only-be-read: `copy` is still a borrowed `&str`, which cannot be shortened with `pop`; make a `String` with `text.to_string()`.
pub fn reverse(text: &str) -> String {
    if text.len() == 0 {
        return String::new();
    }
    let mut copy = text;
    let last = copy.pop();
    let mut answer = String::from(last);
    answer += &reverse(copy);
    answer
}
