// expect: fail at 16, 19: the digit's character code is used as the count
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    let chars: Vec<char> = pattern.chars().collect();
    let mut pos = 0;
    read(&chars, &mut pos)
}

fn read(chars: &[char], pos: &mut usize) -> String {
    let mut text = String::new();
    while *pos < chars.len() && chars[*pos] != ')' {
        let c = chars[*pos];
        if c.is_ascii_digit() {
            let times = c as usize;
            *pos += 2;
            let inner = read(chars, pos);
            text.push_str(&inner.repeat(times));
        } else {
            text.push(c);
        }
        *pos += 1;
    }
    text
}
