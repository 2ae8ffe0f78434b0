// expect: fail at 10, 11: a comma for a semicolon makes a list of two pegs
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    match pegs.len() {
        0 => vec![],
        n if pegs[n - 1] == goal => gather(&pegs[..n - 1], goal),
        n => {
            let via = 6 - goal - pegs[n - 1];
            let mut steps = gather(&pegs[..n - 1], via);
            steps.push((pegs[n - 1], goal));
            let now = vec![via, (n - 1) as u8];
            steps.extend(gather(&now, goal));
            steps
        }
    }
}
