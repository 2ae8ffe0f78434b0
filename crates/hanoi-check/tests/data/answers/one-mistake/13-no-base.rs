// expect: fail at 2, 3, 4: no base case for an empty list
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let n = pegs.len();
    let largest = pegs[n - 1];
    let rest = &pegs[..n - 1];
    if largest == goal {
        return gather(rest, goal);
    }
    let third = 6 - largest - goal;
    let mut moves = gather(rest, third);
    moves.push((largest, goal));
    moves.extend(gather(&vec![third; n - 1], goal));
    moves
}
