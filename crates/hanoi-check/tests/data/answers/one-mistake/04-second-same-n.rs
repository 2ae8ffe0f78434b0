// expect: fail at 9: the second call does not shrink
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{} --> {}\n", fr, to);
    }
    let mut result = String::new();
    result.push_str(&hanoi(n - 1, fr, h, to));
    result.push_str(&hanoi(1, fr, to, h));
    result.push_str(&hanoi(n, h, to, fr));
    result
}
