// expect: pass
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

fn turn<const FAR: bool>(n: u32, a: u8, out: &mut impl Extend<(u8, u8)>) {
    if n == 0 {
        return;
    }
    let b = next(a);
    let c = next(b);
    turn::<true>(n - 1, a, out);
    out.extend([(a, b)]);
    if FAR {
        turn::<false>(n - 1, c, out);
        out.extend([(b, c)]);
    }
    turn::<true>(n - 1, if FAR { a } else { c }, out);
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    turn::<false>(n, fr, &mut moves);
    moves
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    turn::<true>(n, fr, &mut moves);
    moves
}
