// expect: fail at 16, 17, 19: two_on has no base case
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut v = two_on(n - 1, fr);
    v.push((fr, next(fr)));
    v.extend(two_on(n - 1, next(next(fr))));
    v
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mid = next(fr);
    let end = next(mid);
    let mut v = two_on(n - 1, fr);
    v.push((fr, mid));
    v.extend(one_on(n - 1, end));
    v.push((mid, end));
    v.extend(two_on(n - 1, fr));
    v
}
