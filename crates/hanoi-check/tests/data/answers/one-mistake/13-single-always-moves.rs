// expect: fail at 7, 8: a single disk moves even when it is on the goal
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let n = pegs.len();
    if n == 0 {
        return vec![];
    }
    if n == 1 {
        return vec![(pegs[0], goal)];
    }
    let from = pegs[n - 1];
    if from == goal {
        return gather(&pegs[0..n - 1], goal);
    }
    let h = 6 - from - goal;
    let mut result = gather(&pegs[0..n - 1], h);
    result.push((from, goal));
    result.extend(gather(&vec![h; n - 1], goal));
    result
}
