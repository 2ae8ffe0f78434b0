// expect: fail at 8: the base case also takes n equal to the base, which has two digits
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    if n <= base {
        DIGITS[n as usize].to_string()
    } else {
        let front = in_base(n / base, base);
        let back = DIGITS[(n % base) as usize];
        format!("{front}{back}")
    }
}
