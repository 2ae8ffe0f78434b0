// expect: fail at 12, 13, 14, 15: says true after the first group; the count can go below zero
pub fn is_balanced(brackets: &[char]) -> bool {
    helper(brackets, 0)
}

fn helper(b: &[char], mut count: usize) -> bool {
    if b.len() == 0 {
        return count == 0;
    }
    if b[0] == '(' {
        count += 1;
    } else {
        count -= 1;
        if count == 0 {
            return true;
        }
    }
    return helper(&b[1..], count);
}
