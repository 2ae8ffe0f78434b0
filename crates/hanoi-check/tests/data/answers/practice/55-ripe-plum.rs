// expect: fail at 3, 4, 5: only compares how many there are of each kind and ignores their order
pub fn is_balanced(brackets: &[char]) -> bool {
    let opening = count(brackets, '(');
    let closing = count(brackets, ')');
    opening == closing
}

fn count(brackets: &[char], sign: char) -> u32 {
    if brackets.is_empty() {
        0
    } else if brackets[0] == sign {
        1 + count(&brackets[1..], sign)
    } else {
        count(&brackets[1..], sign)
    }
}
