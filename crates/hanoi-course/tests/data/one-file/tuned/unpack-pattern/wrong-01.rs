// expect: fail at 26: the rest of the pattern starts at the closing bracket instead of after it
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    if pattern.len() == 0 {
        return "".to_string();
    }
    let head = &pattern[0..1];
    if let Ok(count) = head.parse::<usize>() {
        let (inside, rest) = split_group(&pattern[1..]);
        return unpack(inside).repeat(count) + &unpack(rest);
    }
    head.to_string() + &unpack(&pattern[1..])
}

fn split_group(s: &str) -> (&str, &str) {
    let mut open = 0;
    for (i, c) in s.chars().enumerate() {
        if c == '(' {
            open += 1;
        } else if c == ')' {
            open -= 1;
        }
        if open == 0 {
            return (&s[1..i], &s[i..]);
        }
    }
    panic!("no closing bracket")
}
