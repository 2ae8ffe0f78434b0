// expect: pass
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if amount == 0 {
        return vec![vec![]];
    }
    if values.is_empty() || room == 0 {
        return vec![];
    }
    let mut ways = Vec::new();
    if values[0] <= amount {
        for mut way in postage(values, amount - values[0], room - 1) {
            way.insert(0, values[0]);
            ways.push(way);
        }
    }
    ways.extend(postage(&values[1..], amount, room));
    ways
}
