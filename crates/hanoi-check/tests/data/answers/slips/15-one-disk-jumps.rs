// expect: fail at 23: a single disk jumps two pegs in one move
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    match n {
        0 => vec![],
        1 => vec![(fr, next(fr))],
        _ => {
            let mut res = two_on(n - 1, fr);
            res.push((fr, next(fr)));
            res.extend(two_on(n - 1, next(next(fr))));
            res
        }
    }
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let far = next(next(fr));
    match n {
        0 => vec![],
        1 => vec![(fr, far)],
        _ => {
            let mut res = two_on(n - 1, fr);
            res.push((fr, next(fr)));
            res.extend(one_on(n - 1, far));
            res.push((next(fr), far));
            res.extend(two_on(n - 1, fr));
            res
        }
    }
}
