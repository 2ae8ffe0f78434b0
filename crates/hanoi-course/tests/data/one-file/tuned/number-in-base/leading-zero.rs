// expect: fail at 9, 11: every number recurses down to 0, which adds a leading zero
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    match n {
        0 => "0".to_string(),
        _ => {
            let mut s = in_base(n / base, base);
            s.push(DIGITS[(n % base) as usize]);
            s
        }
    }
}
