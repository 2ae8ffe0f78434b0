// expect: fail at 7, 18: ignores leftover letters of right, and skips letters that nobody typed
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if mixed.is_empty() {
        return left.is_empty();
    }
    let c = mixed.as_bytes()[0] as char;
    let rest = &mixed[1..];
    if left.starts_with(c) && right.starts_with(c) {
        is_shuffle(&left[1..], right, rest) || is_shuffle(left, &right[1..], rest)
    } else if left.starts_with(c) {
        is_shuffle(&left[1..], right, rest)
    } else if right.starts_with(c) {
        is_shuffle(left, &right[1..], rest)
    } else {
        is_shuffle(left, right, rest)
    }
}
