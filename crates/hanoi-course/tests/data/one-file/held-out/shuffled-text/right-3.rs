// expect: pass
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if left.is_empty() {
        return right == mixed;
    }
    if right.is_empty() {
        return left == mixed;
    }
    let by_left = mixed.starts_with(&left[..1]) && is_shuffle(&left[1..], right, &mixed[1..]);
    by_left || (mixed.starts_with(&right[..1]) && is_shuffle(left, &right[1..], &mixed[1..]))
}
