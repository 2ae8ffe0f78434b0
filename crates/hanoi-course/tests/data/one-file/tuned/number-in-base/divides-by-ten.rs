// expect: fail at 10: the smaller call divides by 10, not by the base
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    let mut answer = String::new();
    if n >= base {
        let smaller = n / 10;
        answer += &in_base(smaller, base);
    }
    answer.push(DIGITS[(n % base) as usize]);
    answer
}
