// expect: error[no-recursion]
pub fn count_moves(n: u32) -> u64 {
    let mut moves = 0;
    for _ in 0..n {
        moves = moves * 2 + 1;
    }
    moves
}
