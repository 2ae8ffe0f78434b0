//! # Two texts shuffled together
//!
//! Two people type on one keyboard at once, one the text `left` and the other the text `right`.
//! Their letters get mixed, but each person's letters stay in order. `is_shuffle` says whether
//! `mixed` could be the outcome. Each letter of both texts must be used exactly once, and `mixed`
//! must have no other letters. The texts have only the letters `a` to `z`, and any may be empty.
//!
//! ```text
//! is_shuffle("ab", "cd", "acbd") == true
//! is_shuffle("ab", "cd", "badc") == false    // b comes before a
//! is_shuffle("ab", "ac", "acab") == true
//! ```
//!
//! Hint: If `mixed` is empty, what must be true of the other two texts?
//!
//! Hint: Who typed the first letter of `mixed`? If it could be either person, try both.
//!
//! Hint: `text.strip_prefix(letter)` gives the rest of `text`, if it starts with `letter`.

/// Says whether `mixed` consists of all the letters of `left` and `right`, each text in its own order.
pub fn is_shuffle(left: &str, right: &str, mixed: &str) -> bool {
    let Some(first) = mixed.chars().next() else {
        return left.is_empty() && right.is_empty();
    };
    let rest = &mixed[1..];
    if left.starts_with(first) && is_shuffle(&left[1..], right, rest) {
        return true;
    }
    right.starts_with(first) && is_shuffle(left, &right[1..], rest)
}

fn main() {
    let short = ["", "a", "b", "aa", "ab", "ba", "bb"];
    for left in &short[..3] {
        for right in &short[..3] {
            for mixed in short {
                is_shuffle(left, right, mixed);
            }
        }
    }
    for (left, right) in [("a", "ab"), ("ab", "a"), ("ba", "b"), ("b", "aa"), ("", "aba"), ("abb", "")] {
        for mixed in ["ab", "aaa", "aab", "aba", "abb", "baa", "bab", "bba", "bbb", "abab"] {
            is_shuffle(left, right, mixed);
        }
    }
    for (left, right, mixed) in [
        ("ab", "cd", "acbd"),
        ("ab", "cd", "badc"),
        ("ab", "ac", "acab"),
        ("cat", "dog", "cdaotg"),
        ("cat", "dog", "cdaogg"),
        ("cat", "dog", "dogca"),
        ("aab", "aac", "aacaab"),
        ("aabcc", "dbbca", "aadbbcbcac"),
        ("aabcc", "dbbca", "aadbbbaccc"),
    ] {
        is_shuffle(left, right, mixed);
        is_shuffle(right, left, mixed);
    }
}
