// expect: fail at 9, 10, 12: never refuses a closing bracket when none is open
pub fn is_balanced(brackets: &[char]) -> bool {
    scan(brackets, 0, 0)
}

fn scan(chars: &[char], pos: usize, depth: i32) -> bool {
    if pos == chars.len() {
        return depth == 0;
    }
    match chars[pos] {
        '(' => scan(chars, pos + 1, depth + 1),
        _ => scan(chars, pos + 1, depth - 1),
    }
}
