// expect: fail at 14, 15: the second try overwrites a success of the first
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    if mixed.is_empty() {
        return left == "" && right == "";
    }
    let letter = &mixed[0..1];
    let mut possible = false;
    if left.starts_with(letter) {
        possible = is_shuffle(&left[1..], right, &mixed[1..]);
    }
    if right.starts_with(letter) {
        possible = is_shuffle(left, &right[1..], &mixed[1..]);
    }
    possible
}
