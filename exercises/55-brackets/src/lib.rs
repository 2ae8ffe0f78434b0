//! Exercise 55: Matching brackets. The task is in `README.md`.

/// Returns whether each `(` among the `brackets` has a `)` of its own after it, with none left over.
pub fn is_balanced(brackets: &[char]) -> bool {
    todo!("write `is_balanced`, first for brackets={brackets:?}")
}
