// expect: fail at 9: checks each text on its own, so one letter can serve both
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if left.len() + right.len() != mixed.len() {
        return false;
    }
    in_order(left, mixed) && in_order(right, mixed)
}

fn in_order(text: &str, mixed: &str) -> bool {
    if text.is_empty() {
        true
    } else if mixed.is_empty() {
        false
    } else if text[..1] == mixed[..1] {
        in_order(&text[1..], &mixed[1..])
    } else {
        in_order(text, &mixed[1..])
    }
}
