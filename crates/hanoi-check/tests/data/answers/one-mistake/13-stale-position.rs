// expect: fail at 11: the second call starts from the old position
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut out = Vec::new();
    if let Some((&big, small)) = pegs.split_last() {
        if big == goal {
            out = gather(small, goal);
        } else {
            let spare = 6 - big - goal;
            out.extend(gather(small, spare));
            out.push((big, goal));
            out.extend(gather(small, goal));
        }
    }
    out
}
