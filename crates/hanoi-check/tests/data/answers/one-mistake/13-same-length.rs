// expect: fail at 14, 15: the new position has n disks, so the call does not shrink
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let n = pegs.len();
    if n == 0 {
        return Vec::new();
    }
    let at = pegs[n - 1];
    if at == goal {
        return gather(&pegs[..n - 1], goal);
    }
    let third = 6 - at - goal;
    let mut moves = gather(&pegs[..n - 1], third);
    moves.push((at, goal));
    let parked = vec![third; n];
    moves.extend(gather(&parked, goal));
    moves
}
