// expect: fail at 19, 20: a group is always written once, even when its count is 0
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    parse(pattern).0
}

fn parse(s: &str) -> (String, &str) {
    match s.chars().next() {
        None => (String::new(), s),
        Some(')') => (String::new(), &s[1..]),
        Some(c) if c.is_ascii_lowercase() => {
            let (tail, left) = parse(&s[1..]);
            (format!("{c}{tail}"), left)
        }
        Some(c) => {
            let (group, after) = parse(&s[2..]);
            let mut knitted = group.clone();
            for _ in 1..c.to_digit(10).unwrap() {
                knitted.push_str(&group);
            }
            let (tail, left) = parse(after);
            (knitted + &tail, left)
        }
    }
}
