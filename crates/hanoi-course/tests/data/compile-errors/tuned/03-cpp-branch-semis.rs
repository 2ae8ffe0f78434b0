// the-result-is-missing: The semicolon after each branch's last expression throws its value away.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0;
    } else {
        let smaller = count_moves(n - 1);
        smaller + 1 + smaller;
    }
}
