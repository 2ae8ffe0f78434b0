// expect: fail at 6, 7: an amount of 0 gives no way instead of one empty way
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if amount == 0 || room == 0 || values.is_empty() {
        return vec![];
    }
    let big = values[0];
    let mut result = vec![];
    if big == amount {
        result.push(vec![big]);
    } else if big < amount {
        for way in postage(values, amount - big, room - 1) {
            result.push([vec![big], way].concat());
        }
    }
    result.append(&mut postage(&values[1..], amount, room));
    result
}
