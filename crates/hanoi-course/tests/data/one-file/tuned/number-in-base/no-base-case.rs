// expect: fail at 7, 8, 9: nothing stops the recursion
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    let last = DIGITS[(n % base) as usize];
    let mut before = in_base(n / base, base);
    before.push(last);
    before
}
