// expect: fail at 15: the largest stamp goes at the end of the way
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if amount == 0 {
        return vec![vec![]];
    }
    let Some(&largest) = values.first() else {
        return vec![];
    };
    let mut ways = Vec::new();
    if room > 0 && largest <= amount {
        for mut way in postage(values, amount - largest, room - 1) {
            way.push(largest);
            ways.push(way);
        }
    }
    for way in postage(&values[1..], amount, room) {
        ways.push(way);
    }
    ways
}
