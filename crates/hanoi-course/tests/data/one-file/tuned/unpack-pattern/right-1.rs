// expect: pass
//! Exercise 37: Unpack a knitting pattern. The task is in `README.md`.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    let Some(first) = pattern.chars().next() else {
        return String::new();
    };
    match first.to_digit(10) {
        None => format!("{first}{}", unpack(&pattern[1..])),
        Some(times) => {
            let end = closing(pattern);
            unpack(&pattern[2..end]).repeat(times as usize) + &unpack(&pattern[end + 1..])
        }
    }
}

fn closing(pattern: &str) -> usize {
    let mut depth = 0;
    for (i, c) in pattern.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth == 1 => return i,
            ')' => depth -= 1,
            _ => {}
        }
    }
    unreachable!("the brackets match")
}
