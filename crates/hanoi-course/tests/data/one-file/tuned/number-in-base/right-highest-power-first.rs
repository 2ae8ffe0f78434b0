// expect: pass
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    let mut power = 1;
    while n / power >= base {
        power *= base;
    }
    from_power(n, base, power)
}

fn from_power(n: u32, base: u32, power: u32) -> String {
    if power == 0 {
        return String::new();
    }
    let first = DIGITS[(n / power) as usize];
    format!("{first}{}", from_power(n % power, base, power / base))
}
