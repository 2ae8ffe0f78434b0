// expect: fail at 14, 15: stops the loop at a stamp that is too large, though smaller ones follow
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if amount == 0 {
        return vec![vec![]];
    }
    if room == 0 {
        return vec![];
    }
    let mut answer = Vec::new();
    for (i, &value) in values.iter().enumerate() {
        if value > amount {
            break;
        }
        for mut tail in postage(&values[i..], amount - value, room - 1) {
            tail.insert(0, value);
            answer.push(tail);
        }
    }
    answer
}
