// expect: fail at 8: returns true at the end even if brackets are still open
pub fn is_balanced(brackets: &[char]) -> bool {
    check(brackets, 0)
}

fn check(brackets: &[char], open: u32) -> bool {
    if brackets.is_empty() {
        return true;
    }
    if brackets[0] == '(' {
        return check(&brackets[1..], open + 1);
    }
    if open == 0 {
        return false;
    }
    check(&brackets[1..], open - 1)
}
