// expect: fail at 11: the last call of one_on starts from the wrong peg
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    if n > 0 {
        moves.extend(two_on(n - 1, fr));
        moves.push((fr, next(fr)));
        moves.extend(two_on(n - 1, next(fr)));
    }
    moves
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    if n > 0 {
        moves.extend(two_on(n - 1, fr));
        moves.push((fr, next(fr)));
        moves.extend(one_on(n - 1, next(next(fr))));
        moves.push((next(fr), next(next(fr))));
        moves.extend(two_on(n - 1, fr));
    }
    moves
}
