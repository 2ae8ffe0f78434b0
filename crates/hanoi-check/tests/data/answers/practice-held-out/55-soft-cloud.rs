// expect: fail at 8: says true at the end even with brackets still open
pub fn is_balanced(brackets: &[char]) -> bool {
    check(brackets, 0)
}

fn check(list: &[char], open: u32) -> bool {
    if list.is_empty() {
        return true;
    }
    if list[0] == '(' {
        check(&list[1..], open + 1)
    } else if open == 0 {
        false
    } else {
        check(&list[1..], open - 1)
    }
}
