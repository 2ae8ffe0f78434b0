//! # A number in another base
//!
//! Write `in_base`, which spells out a number in any base from 2 to 16. Digits above nine are
//! the capitals `A` to `F`, so 26 in base 16 is `"1A"`. Zero is `"0"`, and no other result
//! starts with a zero.
//!
//! Hint: `n % base` is the last digit. Which number do the digits before it spell?
//!
//! Hint: A number that is less than the base needs just one digit.

/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

/// Returns `n` written in `base`, most significant digit first.
pub fn in_base(n: u32, base: u32) -> String {
    let last = DIGITS[(n % base) as usize];
    if n < base {
        return last.to_string();
    }
    let mut text = in_base(n / base, base);
    text.push(last);
    text
}

fn main() {
    for base in [2, 3, 8, 10, 16] {
        for n in (0..18).chain([26, 27, 64, 100, 255, 256, 1000, 48879]) {
            in_base(n, base);
        }
    }
}
