// expect: fail at 6, 11: takes the last closing bracket instead of the matching one
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    match (pattern.find('('), pattern.rfind(')')) {
        (Some(open), Some(close)) => {
            let times: usize = pattern[open - 1..open].parse().unwrap();
            let mut result = String::from(&pattern[..open - 1]);
            for _ in 0..times {
                result.push_str(&unpack(&pattern[open + 1..close]));
            }
            result.push_str(&unpack(&pattern[close + 1..]));
            result
        }
        _ => pattern.to_string(),
    }
}
