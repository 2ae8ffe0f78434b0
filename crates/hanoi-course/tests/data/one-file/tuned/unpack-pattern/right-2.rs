// expect: pass
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    group(&mut pattern.chars())
}

fn group(chars: &mut std::str::Chars) -> String {
    let mut out = String::new();
    while let Some(c) = chars.next() {
        if c == ')' {
            break;
        } else if let Some(n) = c.to_digit(10) {
            chars.next();
            out += &group(chars).repeat(n as usize);
        } else {
            out.push(c);
        }
    }
    out
}
