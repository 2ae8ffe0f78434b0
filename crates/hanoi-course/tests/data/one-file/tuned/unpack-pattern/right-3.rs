// expect: pass
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    // The last opening bracket starts a group with no groups inside it.
    if let Some(open) = pattern.rfind('(') {
        let close = open + pattern[open..].find(')').unwrap();
        let times: usize = pattern[open - 1..open].parse().unwrap();
        let before = &pattern[..open - 1];
        let middle = pattern[open + 1..close].repeat(times);
        let after = &pattern[close + 1..];
        unpack(&format!("{before}{middle}{after}"))
    } else {
        pattern.to_string()
    }
}
