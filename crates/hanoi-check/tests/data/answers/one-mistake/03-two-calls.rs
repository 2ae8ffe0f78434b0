// expect: fail at 6, 7: two calls at each level never finish for 64
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let away = count_moves(n - 1);
    let back = count_moves(n - 1);
    away + 1 + back
}
