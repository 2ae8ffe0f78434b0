// expect: fail at 12: each value can be used only once
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    match (values, amount, room) {
        (_, 0, _) => vec![vec![]],
        ([], _, _) | (_, _, 0) => vec![],
        ([first, rest @ ..], _, _) => {
            let mut ways = postage(rest, amount, room);
            if *first <= amount {
                for mut way in postage(rest, amount - first, room - 1) {
                    way.insert(0, *first);
                    ways.push(way);
                }
            }
            ways
        }
    }
}
