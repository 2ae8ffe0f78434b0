// expect: fail at 7, 9: a loop repeats what the call does
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let mut text = n.to_string();
    for i in (0..n).rev() {
        text.push(' ');
        text.push_str(&countdown(i));
    }
    text
}
