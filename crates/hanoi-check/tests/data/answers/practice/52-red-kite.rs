// expect: fail at 7, 8, 10: both a loop and the call write the smaller numbers
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let mut text = String::new();
    for i in (1..=n).rev() {
        text += &format!("{i} ");
    }
    text + &countdown(n - 1)
}
