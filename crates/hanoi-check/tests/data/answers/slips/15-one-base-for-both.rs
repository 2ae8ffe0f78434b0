// expect: fail at 17, 18, 20: two_on has no base case of its own
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let goal = next(fr);
    let mut path = two_on(n - 1, fr);
    path.push((fr, goal));
    path.extend(two_on(n - 1, next(goal)));
    path
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let via = next(fr);
    let goal = next(via);
    let mut path = two_on(n - 1, fr);
    path.push((fr, via));
    path.extend(one_on(n - 1, goal));
    path.push((via, goal));
    path.extend(two_on(n - 1, fr));
    path
}
