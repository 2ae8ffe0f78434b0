// expect: pass
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

fn travel(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut moves = vec![];
    let (mut big, mut small) = (fr, fr);
    while big != to {
        let aside = next(next(big));
        moves.extend(travel(n - 1, small, aside));
        moves.push((big, next(big)));
        (big, small) = (next(big), aside);
    }
    moves.extend(travel(n - 1, small, to));
    moves
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    travel(n, fr, next(fr))
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    travel(n, fr, next(next(fr)))
}
