// expect: fail at 21, 22, 23, 24: the stamp is never taken off again after the call
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    let mut out = Vec::new();
    let mut current = Vec::new();
    go(values, amount, room, &mut current, &mut out);
    out
}

fn go(values: &[u32], amount: u32, room: usize, current: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
    if amount == 0 {
        out.push(current.clone());
        return;
    }
    if values.is_empty() || room == 0 {
        return;
    }
    if values[0] <= amount {
        current.push(values[0]);
        go(values, amount - values[0], room - 1, current, out);
    }
    go(&values[1..], amount, room, current, out);
}
