// expect: fail at 12: skipping a value uses up room
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if amount == 0 {
        return vec![vec![]];
    }
    if room == 0 || values.is_empty() {
        return vec![];
    }
    let without = postage(&values[1..], amount, room - 1);
    if values[0] > amount {
        return without;
    }
    let mut with = postage(values, amount - values[0], room - 1);
    for way in &mut with {
        way.insert(0, values[0]);
    }
    with.extend(without);
    with
}
