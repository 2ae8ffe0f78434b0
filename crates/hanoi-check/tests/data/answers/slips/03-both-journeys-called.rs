// expect: fail at 6, 8: two calls at each level never finish
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let there = count_moves(n - 1);
    let biggest = 1;
    let back = count_moves(n - 1);
    there + biggest + back
}
