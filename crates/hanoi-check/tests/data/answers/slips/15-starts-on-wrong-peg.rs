// expect: fail at 12: one_on's second call starts on the goal peg
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut list = Vec::new();
    if n > 0 {
        let to = next(fr);
        list.extend(two_on(n - 1, fr));
        list.push((fr, to));
        list.extend(two_on(n - 1, to));
    }
    list
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut list = Vec::new();
    if n > 0 {
        let mid = next(fr);
        let to = next(mid);
        list.extend(two_on(n - 1, fr));
        list.push((fr, mid));
        list.extend(one_on(n - 1, to));
        list.push((mid, to));
        list.extend(two_on(n - 1, fr));
    }
    list
}
