// expect: fail at 7: no space between the number and the rest
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let shorter = countdown(n - 1);
    n.to_string() + &shorter
}
