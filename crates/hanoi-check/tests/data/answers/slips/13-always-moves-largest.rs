// expect: fail at 6, 7, 9: no case for a largest disk that is on the goal
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut out = vec![];
    if pegs.len() > 0 {
        let last = pegs.len() - 1;
        let from = pegs[last];
        let helper = 6 - from - goal;
        out.append(&mut gather(&pegs[0..last], helper));
        out.push((from, goal));
        out.append(&mut gather(&vec![helper; last], goal));
    }
    out
}
