// expect: fail at 16, 17, 18: two pegs on as one peg on twice is not the fewest
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut m = two_on(n - 1, fr);
    m.push((fr, next(fr)));
    m.extend(two_on(n - 1, next(next(fr))));
    m
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut m = one_on(n, fr);
    m.extend(one_on(n, next(fr)));
    m
}
