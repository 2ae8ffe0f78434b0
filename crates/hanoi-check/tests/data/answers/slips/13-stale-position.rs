// expect: fail at 15: the second call uses the old position of the smaller disks
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    if pegs.is_empty() {
        return vec![];
    }
    let n = pegs.len();
    let biggest = pegs[n - 1];
    let rest = &pegs[..n - 1];
    if biggest == goal {
        return gather(rest, goal);
    }
    let other = 6 - biggest - goal;
    let mut result = gather(rest, other);
    result.push((biggest, goal));
    result.extend(gather(rest, goal));
    result
}
