// expect: error[no-recursion]
fn turn(text: &str, is_first: bool) -> String {
    if is_first { turn(text, false) } else { text.chars().rev().collect() }
}

pub fn reverse(text: &str) -> String {
    turn(text, true)
}
