// leaving-early-needs-return: An `if` without `else` cannot give the function's value, so write `return 0;` or put the rest in an `else`.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0
    }
    let smaller: u32 = count_moves(n - 1);
    smaller * 2 + 1
}
