// expect: fail at 11: takes the first closing bracket instead of the matching one
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    if pattern.is_empty() {
        return String::new();
    }
    let first = pattern.as_bytes()[0];
    if first.is_ascii_digit() {
        let close = pattern.find(')').unwrap();
        let inside = unpack(&pattern[2..close]);
        let after = unpack(&pattern[close + 1..]);
        inside.repeat((first - b'0') as usize) + &after
    } else {
        pattern[..1].to_string() + &unpack(&pattern[1..])
    }
}
