// expect: fail at 11: fr + 1 does not wrap round from peg 3
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        Vec::new()
    } else {
        let mut moves = two_on(n - 1, fr);
        moves.push((fr, fr + 1));
        moves.extend(two_on(n - 1, next(next(fr))));
        moves
    }
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        Vec::new()
    } else {
        let mut moves = two_on(n - 1, fr);
        moves.push((fr, next(fr)));
        moves.extend(one_on(n - 1, next(next(fr))));
        moves.push((next(fr), next(next(fr))));
        moves.extend(two_on(n - 1, fr));
        moves
    }
}
