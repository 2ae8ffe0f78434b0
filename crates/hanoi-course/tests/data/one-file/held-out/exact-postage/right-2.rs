// expect: pass
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    search(values, amount, room, &mut Vec::new(), &mut found);
    found
}

fn search(
    values: &[u32],
    left: u32,
    room: usize,
    chosen: &mut Vec<u32>,
    found: &mut Vec<Vec<u32>>,
) {
    if left == 0 {
        found.push(chosen.clone());
    } else if chosen.len() < room {
        for (i, &v) in values.iter().enumerate() {
            if v <= left {
                chosen.push(v);
                search(&values[i..], left - v, room, chosen, found);
                chosen.pop();
            }
        }
    }
}
