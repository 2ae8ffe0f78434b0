// expect: fail at 3: the third peg is worked out wrongly
fn third(a: u8, b: u8) -> u8 {
    6 - a + b
}

pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let [smaller @ .., largest] = pegs else {
        return Vec::new();
    };
    if *largest == goal {
        return gather(smaller, goal);
    }
    let t = third(*largest, goal);
    let mut all = gather(smaller, t);
    all.push((*largest, goal));
    all.extend(gather(&vec![t; smaller.len()], goal));
    all
}
