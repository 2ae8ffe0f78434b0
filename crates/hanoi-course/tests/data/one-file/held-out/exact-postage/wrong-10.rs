// expect: fail at 6, 7, 9, 14, 15: no values is tested before an amount of 0, and room is never checked for 0
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if values.is_empty() {
        return vec![];
    }
    if amount == 0 {
        return vec![vec![]];
    }
    let stamp = values[0];
    let mut ways = postage(&values[1..], amount, room);
    if amount >= stamp {
        let rests = postage(values, amount - stamp, room - 1);
        for rest in rests {
            let mut way = vec![stamp];
            way.extend_from_slice(&rest);
            ways.push(way);
        }
    }
    ways
}
