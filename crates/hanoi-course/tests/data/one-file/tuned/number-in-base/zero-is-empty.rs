// expect: fail at 8, 12, 13: zero comes out as the empty string
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    digits(n, base, String::new())
}

fn digits(n: u32, base: u32, mut so_far: String) -> String {
    if n == 0 {
        return so_far;
    }
    so_far.insert(0, DIGITS[(n % base) as usize]);
    digits(n / base, base, so_far)
}
