// expect: fail at 8, 9: throws away the call's result, as if the calls shared one text
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let mut text = String::new();
    text.push_str(&format!("{n} "));
    countdown(n - 1);
    text
}
