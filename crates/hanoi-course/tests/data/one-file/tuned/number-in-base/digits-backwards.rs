// expect: fail at 13: the last digit is put in front of the others
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    if n < base {
        return String::from(DIGITS[n as usize]);
    }
    let digit = DIGITS[(n % base) as usize];
    let rest = in_base(n / base, base);
    format!("{}{}", digit, rest)
}
