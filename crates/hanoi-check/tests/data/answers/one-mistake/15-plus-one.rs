// expect: fail at 11: fr + 1 does not wrap round from peg 3
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    match n {
        0 => vec![],
        _ => {
            let mut out = two_on(n - 1, fr);
            out.push((fr, fr + 1));
            out.extend(two_on(n - 1, next(next(fr))));
            out
        }
    }
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    match n {
        0 => vec![],
        _ => {
            let far = next(next(fr));
            let mut out = two_on(n - 1, fr);
            out.push((fr, next(fr)));
            out.extend(one_on(n - 1, far));
            out.push((next(fr), far));
            out.extend(two_on(n - 1, fr));
            out
        }
    }
}
