// expect: fail at 13: a last digit above nine is written in decimal, not as a letter
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    let quotient = n / base;
    let remainder = n % base;
    if quotient == 0 {
        DIGITS[remainder as usize].to_string()
    } else {
        in_base(quotient, base) + &remainder.to_string()
    }
}
