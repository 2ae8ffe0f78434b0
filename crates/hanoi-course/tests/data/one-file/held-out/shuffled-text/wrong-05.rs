// expect: fail at 19: indexes right when it is used up
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    let l: Vec<char> = left.chars().collect();
    let r: Vec<char> = right.chars().collect();
    let m: Vec<char> = mixed.chars().collect();
    check(&l, &r, &m, 0, 0)
}

fn check(l: &[char], r: &[char], m: &[char], i: usize, j: usize) -> bool {
    if i + j == m.len() {
        return i == l.len() && j == r.len();
    }
    if i < l.len() && l[i] == m[i + j] && check(l, r, m, i + 1, j) {
        return true;
    }
    r[j] == m[i + j] && check(l, r, m, i, j + 1)
}
