// expect: fail at 20: the middle journey of two_on goes two pegs on
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let (a, b, c) = (fr, next(fr), next(next(fr)));
    [two_on(n - 1, a), vec![(a, b)], two_on(n - 1, c)].concat()
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let (a, b, c) = (fr, next(fr), next(next(fr)));
    let first = two_on(n - 1, a);
    let second = two_on(n - 1, c);
    let third = two_on(n - 1, a);
    [first, vec![(a, b)], second, vec![(b, c)], third].concat()
}
