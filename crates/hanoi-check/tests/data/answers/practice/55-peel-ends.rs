// expect: fail at 7, 8: pairs the first with the last
pub fn is_balanced(brackets: &[char]) -> bool {
    if brackets.is_empty() {
        return true;
    }
    let last = brackets.len() - 1;
    if brackets[0] == '(' && brackets[last] == ')' {
        return is_balanced(&brackets[1..last]);
    }
    false
}
