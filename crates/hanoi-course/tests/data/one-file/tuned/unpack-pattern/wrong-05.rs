// expect: fail at 20, 21: each repeat reads on from the shared iterator instead of reusing the group
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

use std::str::Chars;

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    let mut out = String::new();
    knit(&mut pattern.chars(), &mut out);
    out
}

fn knit(chars: &mut Chars, out: &mut String) {
    while let Some(c) = chars.next() {
        match c {
            ')' => return,
            '(' => {}
            '0' => knit(chars, &mut String::new()),
            '1'..='9' => {
                for _ in 0..c.to_digit(10).unwrap() {
                    knit(chars, out);
                }
            }
            _ => out.push(c),
        }
    }
}
