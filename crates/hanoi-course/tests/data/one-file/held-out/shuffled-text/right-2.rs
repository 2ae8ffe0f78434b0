// expect: pass
//! Exercise 26: Two texts shuffled together. The task is in `README.md`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    left.len() + right.len() == mixed.len()
        && from_back(left.as_bytes(), right.as_bytes(), mixed.as_bytes())
}

fn from_back(a: &[u8], b: &[u8], m: &[u8]) -> bool {
    if m.is_empty() {
        return true;
    }
    let shorter = &m[..m.len() - 1];
    (a.last() == m.last() && from_back(&a[..a.len() - 1], b, shorter))
        || (b.last() == m.last() && from_back(a, &b[..b.len() - 1], shorter))
}
