// expect: fail at 10, 11, 12: never tries right when left's letter matches
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if mixed.is_empty() {
        return left.is_empty() && right.is_empty();
    }
    let c = mixed.chars().next().unwrap();
    if let Some(l) = left.strip_prefix(c) {
        is_shuffle(l, right, &mixed[1..])
    } else if let Some(r) = right.strip_prefix(c) {
        is_shuffle(left, r, &mixed[1..])
    } else {
        false
    }
}
