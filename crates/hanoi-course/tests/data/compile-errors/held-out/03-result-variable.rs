// a-name-ends-with-its-block: A `let` inside a branch ends at its closing brace, so write `let moves = if ... else ...` or return from the branches.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        let moves = 0;
    } else {
        let moves = 2 * count_moves(n - 1) + 1;
    }
    return moves;
}
