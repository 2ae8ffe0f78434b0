// expect: fail at 24: the middle call does not shrink
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let (second, third) = (next(fr), next(next(fr)));
    let mut list = two_on(n - 1, fr);
    list.push((fr, second));
    list.append(&mut two_on(n - 1, third));
    list
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let (second, third) = (next(fr), next(next(fr)));
    let mut list = two_on(n - 1, fr);
    list.push((fr, second));
    list.append(&mut one_on(n, third));
    list.push((second, third));
    list.append(&mut two_on(n - 1, fr));
    list
}
