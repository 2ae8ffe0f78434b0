// expect: fail at 8, 10: stops when the largest disk is on the goal
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    let n = pegs.len();
    if n == 0 {
        return moves;
    }
    if pegs[n - 1] == goal {
        // already in the right place
        return moves;
    }
    let third = 6 - pegs[n - 1] - goal;
    moves.extend(gather(&pegs[..n - 1], third));
    moves.push((pegs[n - 1], goal));
    moves.extend(gather(&vec![third; n - 1], goal));
    moves
}
