// expect: fail at 7: an empty mixed is accepted with letters left over
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    match mixed.chars().next() {
        None => true,
        Some(c) => {
            let rest = &mixed[1..];
            let a = left.starts_with(c) && is_shuffle(&left[1..], right, rest);
            let b = right.starts_with(c) && is_shuffle(left, &right[1..], rest);
            a || b
        }
    }
}
