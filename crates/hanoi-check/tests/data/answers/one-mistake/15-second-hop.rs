// expect: fail at 24: the largest disk's second move starts from its old peg
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

fn hop(peg: u8) -> Vec<(u8, u8)> {
    vec![(peg, next(peg))]
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    [two_on(n - 1, fr), hop(fr), two_on(n - 1, next(next(fr)))].concat()
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut path = two_on(n - 1, fr);
    path.extend(hop(fr));
    path.extend(one_on(n - 1, next(next(fr))));
    path.extend(hop(fr));
    path.extend(two_on(n - 1, fr));
    path
}
