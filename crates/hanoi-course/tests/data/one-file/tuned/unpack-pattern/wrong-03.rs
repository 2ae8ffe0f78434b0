// expect: fail at 5, 6, 7, 9: no base case for the empty pattern
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    if pattern.len() == 1 {
        return pattern.to_string();
    }
    let first = pattern.chars().next().unwrap();
    if first.is_alphabetic() {
        let mut s = unpack(&pattern[1..]);
        s.insert(0, first);
        return s;
    }
    let mut level = 0;
    let mut close = 0;
    for (i, c) in pattern.char_indices() {
        if c == '(' {
            level += 1;
        }
        if c == ')' {
            level -= 1;
            if level == 0 {
                close = i;
                break;
            }
        }
    }
    let n = first.to_digit(10).unwrap() as usize;
    unpack(&pattern[2..close]).repeat(n) + &unpack(&pattern[close + 1..])
}
