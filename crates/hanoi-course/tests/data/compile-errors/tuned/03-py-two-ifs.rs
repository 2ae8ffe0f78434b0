// leaving-early-needs-return: A bare `0` in an `if` doesn't leave the function; write `return 0;` or put the rest in an `else`.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0
    }
    let smaller = count_moves(n - 1);
    smaller * 2 + 1
}
