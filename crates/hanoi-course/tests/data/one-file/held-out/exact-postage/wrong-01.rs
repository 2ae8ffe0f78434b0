// expect: fail at 6, 7, 9: running out of room is tested before an amount of 0
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if room == 0 {
        return Vec::new();
    }
    if amount == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for i in 0..values.len() {
        if values[i] > amount {
            continue;
        }
        for rest in postage(&values[i..], amount - values[i], room - 1) {
            let mut way = vec![values[i]];
            way.extend(rest);
            all.push(way);
        }
    }
    all
}
