// if-is-the-conditional-operator: Rust has no `? :`, so write `if n == 0 { ... } else { ... }`, which has a value.
pub fn count_moves(n: u32) -> u64 {
    return n == 0 ? 0 : count_moves(n - 1) * 2 + 1;
}
