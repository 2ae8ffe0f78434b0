// expect: fail at 8, 12, 13: the base case compares with 10, and the smaller call subtracts the remainder without dividing
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    if n < 10 {
        return DIGITS[n as usize].to_string();
    }
    let last = n % base;
    let others = n - last;
    let text = in_base(others, base);
    format!("{}{}", text, DIGITS[last as usize])
}
