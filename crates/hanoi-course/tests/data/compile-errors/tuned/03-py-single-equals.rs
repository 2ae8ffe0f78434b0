// a-condition-is-true-or-false: `=` assigns; comparing takes `==`.
pub fn count_moves(n: u32) -> u64 {
    if n = 0 {
        0
    } else {
        let smaller = count_moves(n - 1);
        2 * smaller + 1
    }
}
