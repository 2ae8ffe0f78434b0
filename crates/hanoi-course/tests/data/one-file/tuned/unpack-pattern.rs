//! # Unpack a knitting pattern
//!
//! A knitting pattern writes each stitch as a lower-case letter. To save paper, a digit from 0 to 9
//! followed by a group in round brackets means "knit this group that many times". A group may be
//! empty, and may contain further groups. Write `unpack`, which spells a pattern out in full.
//!
//! Every pattern is well formed: it is ASCII, its brackets match, and digits occur only singly,
//! one directly before each opening bracket.
//!
//! ```text
//! unpack("k2(p3(y))k")  returns  "kpyyypyyyk"
//! unpack("0(kp)")       returns  ""
//! ```
//!
//! Hint: A pattern that is not empty starts with either a stitch or a digit.
//!
//! Hint: Count open brackets to find the one that closes the first group. What is inside that group
//! is a pattern, and so is what follows it.

/// Returns the stitches of `pattern`, with every repeat written out.
pub fn unpack(pattern: &str) -> String {
    let Some(first) = pattern.chars().next() else {
        return String::new();
    };
    match first.to_digit(10) {
        Some(times) => {
            let end = closing_bracket(pattern);
            unpack(&pattern[2..end]).repeat(times as usize) + &unpack(&pattern[end + 1..])
        }
        None => format!("{first}{}", unpack(&pattern[1..])),
    }
}

fn closing_bracket(pattern: &str) -> usize {
    let mut open = 0;
    for (i, c) in pattern.char_indices() {
        match c {
            '(' => open += 1,
            ')' if open == 1 => return i,
            ')' => open -= 1,
            _ => {}
        }
    }
    panic!("unmatched bracket in {pattern}");
}

fn main() {
    let pieces = ["", "k", "kp", "2()", "3(y)", "p2(ky)", "1(k)2(p)", "2(k2(p))y"];
    for piece in pieces {
        unpack(piece);
        for times in 0..4 {
            for tail in ["", "s", "2(sk)"] {
                unpack(&format!("{times}({piece}){tail}"));
            }
        }
    }
    for pattern in ["k2(p3(y))k", "9(k)", "kpyskp", "2(1(2(1(k)p)y)s)"] {
        println!("{pattern} -> {}", unpack(pattern));
    }
}
