//! Solution 55: Matching brackets.

/// Returns whether each `(` among the `brackets` has a `)` of its own after it, with none left over.
pub fn is_balanced(brackets: &[char]) -> bool {
    closes(brackets, 0)
}

/// Like `is_balanced`, when this many brackets are `open` already.
fn closes(brackets: &[char], open: u32) -> bool {
    if brackets.is_empty() {
        return open == 0;
    }
    if brackets[0] == '(' {
        closes(&brackets[1..], open + 1)
    } else {
        open > 0 && closes(&brackets[1..], open - 1)
    }
}
