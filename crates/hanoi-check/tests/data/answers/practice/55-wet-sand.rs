// expect: fail at 9, 10, 12: no check that a bracket is open, so the count goes below zero
pub fn is_balanced(brackets: &[char]) -> bool {
    walk(brackets, 0, 0)
}

fn walk(brackets: &[char], i: usize, depth: usize) -> bool {
    if i == brackets.len() {
        return depth == 0;
    }
    match brackets[i] {
        '(' => walk(brackets, i + 1, depth + 1),
        _ => walk(brackets, i + 1, depth - 1),
    }
}
