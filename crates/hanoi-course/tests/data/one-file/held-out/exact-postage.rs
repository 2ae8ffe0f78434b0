//! # Exact postage
//!
//! The post office sells stamps of the values in `values`, and has as many of each as you like.
//! The values are above 0, all different, and sorted from largest to smallest. `postage` lists
//! every way to make exactly `amount` with at most `room` stamps.
//!
//! A way is a list of stamps from largest to smallest. Each way must appear once, and the ways may
//! come in any order. An amount of 0 has exactly one way, which is to use no stamps.
//!
//! ```text
//! postage(&[5, 2, 1], 6, 3) == [[5, 1], [2, 2, 2]]    // [2, 2, 1, 1] needs too much room
//! postage(&[2], 3, 4)       == []
//! postage(&[], 0, 0)        == [[]]
//! ```
//!
//! Hint: Having no way differs from having one way with no stamps. When does each happen?
//!
//! Hint: Either you stick on a stamp of the largest value, or you never use that value again.
//!
//! Hint: After you have stuck on a stamp, which values may you still use? What has become smaller?

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    if amount == 0 {
        return vec![vec![]];
    }
    if values.is_empty() || room == 0 {
        return vec![];
    }
    let mut ways = postage(&values[1..], amount, room);
    if values[0] <= amount {
        for mut way in postage(values, amount - values[0], room - 1) {
            way.insert(0, values[0]);
            ways.push(way);
        }
    }
    ways
}

fn compare_postage(mut result: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    result.sort();
    result
}

fn main() {
    let offers: [&[u32]; 6] = [&[], &[1], &[2], &[2, 1], &[3, 2], &[5, 2, 1]];
    for values in offers {
        for amount in 0..=6 {
            for room in 0..=4 {
                postage(values, amount, room);
            }
        }
    }
    for amount in [9, 12, 17, 20] {
        for room in [3, 6] {
            compare_postage(postage(&[10, 5, 3, 1], amount, room));
        }
    }
}
