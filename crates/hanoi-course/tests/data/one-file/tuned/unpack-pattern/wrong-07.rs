// expect: fail at 11, 12: what follows a group is dropped
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    match pattern.chars().next() {
        None => String::new(),
        Some(c @ '0'..='9') => {
            let n = c.to_digit(10).unwrap() as usize;
            let end = matching(pattern, 2, 1);
            let group = unpack(&pattern[2..end]);
            group.repeat(n)
        }
        Some(c) => format!("{}{}", c, unpack(&pattern[1..])),
    }
}

fn matching(s: &str, i: usize, depth: u32) -> usize {
    match s.as_bytes()[i] {
        b')' if depth == 1 => i,
        b')' => matching(s, i + 1, depth - 1),
        b'(' => matching(s, i + 1, depth + 1),
        _ => matching(s, i + 1, depth),
    }
}
