// a-number-has-to-be-made-into-text: A number can't be joined to text with `+`.
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    n + " " + countdown(n - 1)
}
