// expect: fail at 11: accepts unclosed brackets
pub fn is_balanced(brackets: &[char]) -> bool {
    check(brackets, 0)
}

fn check(list: &[char], open: i32) -> bool {
    if open < 0 {
        return false;
    }
    if list.is_empty() {
        return open >= 0;
    }
    if list[0] == '(' {
        check(&list[1..], open + 1)
    } else {
        check(&list[1..], open - 1)
    }
}
