// expect: fail at 8, 11, 12: a stride that just reaches the top is refused, and no stride is added to the ways
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![vec![]];
    }
    let mut total = Vec::new();
    for i in 1..=longest {
        if i >= stairs {
            break;
        }
        let smaller = climbs(stairs - i, longest);
        total.extend(smaller);
    }
    total
}
