// expect: pass
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    let Some((&smallest, larger)) = values.split_last() else {
        return if amount == 0 { vec![vec![]] } else { vec![] };
    };
    let most = room.min((amount / smallest) as usize);
    let mut result = Vec::new();
    for count in 0..=most {
        let remaining = amount - smallest * count as u32;
        for mut way in postage(larger, remaining, room - count) {
            way.extend(vec![smallest; count]);
            result.push(way);
        }
    }
    result
}
