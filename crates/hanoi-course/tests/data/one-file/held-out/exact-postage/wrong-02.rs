// expect: fail at 10, 12: larger values stay allowed, so each way comes in every order
//! Exercise 25: Exact postage. The task is in `README.md`.

/// Returns every way to make `amount` from at most `room` stamps of `values`, in any order.
pub fn postage(values: &[u32], amount: u32, room: usize) -> Vec<Vec<u32>> {
    let mut ways = vec![];
    if amount == 0 {
        ways.push(vec![]);
    } else if room > 0 {
        for &stamp in values {
            if stamp <= amount {
                let smaller = postage(values, amount - stamp, room - 1);
                for mut way in smaller {
                    way.push(stamp);
                    way.sort();
                    way.reverse();
                    ways.push(way);
                }
            }
        }
    }
    ways
}
