// expect: fail at 11: a letter that both texts start with is taken from both
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    let Some(c) = mixed.chars().next() else {
        return left.is_empty() && right.is_empty();
    };
    let rest = &mixed[1..];
    match (left.strip_prefix(c), right.strip_prefix(c)) {
        (Some(l), Some(r)) => is_shuffle(l, r, rest),
        (Some(l), None) => is_shuffle(l, right, rest),
        (None, Some(r)) => is_shuffle(left, r, rest),
        (None, None) => false,
    }
}
