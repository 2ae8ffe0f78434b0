// expect: fail at 7, 8: pairs the first bracket with the last, which fails for pairs side by side
pub fn is_balanced(brackets: &[char]) -> bool {
    if brackets.is_empty() {
        return true;
    }
    let last = brackets.len() - 1;
    if brackets[0] == '(' && brackets[last] == ')' {
        is_balanced(&brackets[1..last])
    } else {
        false
    }
}
