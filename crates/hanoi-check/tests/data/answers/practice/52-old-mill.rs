// expect: fail at 7, 8: throws the call's result away and uses the next number as the rest
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let next = n - 1;
    countdown(next);
    format!("{n} {next} go")
}
