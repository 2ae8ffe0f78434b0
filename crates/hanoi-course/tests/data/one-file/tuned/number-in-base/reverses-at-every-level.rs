// expect: fail at 8, 10, 12: every call reverses the digits that the smaller call had put in order
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    let mut chars = vec![DIGITS[(n % base) as usize]];
    if n / base > 0 {
        chars.extend(in_base(n / base, base).chars());
    }
    chars.iter().rev().collect()
}
