// expect: fail at 10: the string from the smaller call is never used
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    let mut result = String::new();
    if n >= base {
        in_base(n / base, base);
    }
    let index = (n % base) as usize;
    result.push(DIGITS[index]);
    result
}
