// expect: fail at 15: the second call keeps the rest of right twice and loses left
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if left.is_empty() || right.is_empty() {
        return format!("{left}{right}") == mixed;
    }
    if mixed.is_empty() {
        return false;
    }
    if left[..1] == mixed[..1] && is_shuffle(&left[1..], right, &mixed[1..]) {
        return true;
    }
    if right[..1] == mixed[..1] && is_shuffle(right, &right[1..], &mixed[1..]) {
        return true;
    }
    false
}
