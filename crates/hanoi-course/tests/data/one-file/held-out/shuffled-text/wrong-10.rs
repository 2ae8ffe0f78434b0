// expect: fail at 7: only one of the texts has to be used up
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if mixed.len() == 0 {
        return left.len() == 0 || right.len() == 0;
    }
    let (first, tail) = mixed.split_at(1);
    let mut ok = false;
    if let Some(rest) = left.strip_prefix(first) {
        ok = ok || is_shuffle(rest, right, tail);
    }
    if let Some(rest) = right.strip_prefix(first) {
        ok = ok || is_shuffle(left, rest, tail);
    }
    ok
}
