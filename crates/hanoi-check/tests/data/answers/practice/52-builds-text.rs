// expect: fail at 7, 8: the result of the call is dropped
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let text = format!("{n} ");
    countdown(n - 1);
    text + "go"
}
