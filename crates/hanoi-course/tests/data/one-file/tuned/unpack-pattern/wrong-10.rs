// expect: fail at 8, 9, 10, 20, 21: repeats a group once too often; reads the group again because the index is not moved past it
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    let mut result = String::new();
    let mut depth = 0;
    for (i, c) in pattern.char_indices() {
        if c.is_ascii_lowercase() {
            result.push(c);
        } else if c == '(' {
            depth += 1;
        } else if c == ')' {
            if depth == 0 {
                break;
            }
            depth -= 1;
        } else {
            let n = c.to_digit(10).unwrap();
            let inner = unpack(&pattern[i + 2..]);
            for _ in 0..=n {
                result += &inner;
            }
        }
    }
    result
}
