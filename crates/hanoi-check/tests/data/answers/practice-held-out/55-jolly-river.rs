// expect: fail at 7, 8: pairs the first bracket with the last, which fails for groups side by side
pub fn is_balanced(brackets: &[char]) -> bool {
    let len = brackets.len();
    if len == 0 {
        return true;
    }
    if brackets[0] == '(' && brackets[len - 1] == ')' {
        return is_balanced(&brackets[1..len - 1]);
    }
    false
}
