// expect: pass
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    let Some(letter) = mixed.chars().next() else {
        return left.is_empty() && right.is_empty();
    };
    if let Some(rest) = left.strip_prefix(letter) {
        if is_shuffle(rest, right, &mixed[1..]) {
            return true;
        }
    }
    match right.strip_prefix(letter) {
        Some(rest) => is_shuffle(left, rest, &mixed[1..]),
        None => false,
    }
}
