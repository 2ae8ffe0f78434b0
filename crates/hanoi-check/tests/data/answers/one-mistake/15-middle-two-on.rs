// expect: fail at 21: the middle call goes two on instead of one
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let b = next(fr);
    [two_on(n - 1, fr), vec![(fr, b)], two_on(n - 1, next(b))].concat()
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let b = next(fr);
    let c = next(b);
    let s1 = two_on(n - 1, fr);
    let s2 = two_on(n - 1, c);
    let s3 = two_on(n - 1, fr);
    [s1, vec![(fr, b)], s2, vec![(b, c)], s3].concat()
}
