// expect: fail at 22: the inside of a group is repeated without being unpacked
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    let bytes = pattern.as_bytes();
    let Some(digit) = bytes.iter().position(|b| b.is_ascii_digit()) else {
        return pattern.to_owned();
    };
    let mut depth = 1;
    let mut end = digit + 1;
    while depth > 0 {
        end += 1;
        match bytes[end] {
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => (),
        }
    }
    let times = usize::from(bytes[digit] - b'0');
    let mut out = pattern[..digit].to_owned();
    out += &pattern[digit + 2..end].repeat(times);
    out += &unpack(&pattern[end + 1..]);
    out
}
