// expect: fail at 7, 8: stops as soon as the largest disk is on the goal
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    if pegs.is_empty() {
        return vec![];
    }
    let last = pegs.len() - 1;
    if pegs[last] == goal {
        return vec![];
    }
    let other = 6 - pegs[last] - goal;
    let mut v = gather(&pegs[..last], other);
    v.push((pegs[last], goal));
    v.extend(gather(&vec![other; last], goal));
    v
}
