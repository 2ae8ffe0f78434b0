// expect: fail at 12, 13, 17: greedy: never leaves out a value that fits
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if amount == 0 {
        vec![vec![]]
    } else if values.is_empty() || room == 0 {
        vec![]
    } else if values[0] > amount {
        postage(&values[1..], amount, room)
    } else {
        let mut ways = postage(values, amount - values[0], room - 1);
        for way in ways.iter_mut() {
            way.insert(0, values[0]);
        }
        ways
    }
}
