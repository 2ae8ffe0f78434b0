// expect: pass
pub fn is_balanced(brackets: &[char]) -> bool {
    match brackets.windows(2).position(|pair| pair == ['(', ')']) {
        Some(at) => is_balanced(&[&brackets[..at], &brackets[at + 2..]].concat()),
        None => brackets.is_empty(),
    }
}
