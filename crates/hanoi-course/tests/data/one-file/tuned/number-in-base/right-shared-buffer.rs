// expect: pass
/// The digits, in order of value.
pub const DIGITS: [char; 16] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F',
];

pub fn in_base(n: u32, base: u32) -> String {
    let mut out = String::new();
    write_digits(n, base, &mut out);
    out
}

fn write_digits(n: u32, base: u32, out: &mut String) {
    if n >= base {
        write_digits(n / base, base, out);
    }
    out.push(DIGITS[(n % base) as usize]);
}
