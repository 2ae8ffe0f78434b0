// expect: pass
fn tower(n: usize, a: u8, b: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    [tower(n - 1, a, a ^ b), vec![(a, b)], tower(n - 1, a ^ b, b)].concat()
}

pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    match *pegs {
        [] => vec![],
        [ref rest @ .., p] if p == goal => gather(rest, goal),
        [ref rest @ .., p] => {
            [gather(rest, p ^ goal), vec![(p, goal)], tower(rest.len(), p ^ goal, goal)].concat()
        }
    }
}
