// expect: fail at 6, 7: accepts extra letters once both texts are used up
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if left.is_empty() && right.is_empty() {
        return true;
    }
    if mixed.is_empty() {
        return false;
    }
    let first = mixed.chars().next().unwrap();
    let from_left = match left.strip_prefix(first) {
        Some(rest) => is_shuffle(rest, right, &mixed[1..]),
        None => false,
    };
    let from_right = match right.strip_prefix(first) {
        Some(rest) => is_shuffle(left, rest, &mixed[1..]),
        None => false,
    };
    from_left || from_right
}
