// a-variable-that-changes-needs-mut: `push_str` changes `result`, so it must be declared with `let mut`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let result = String::new();
    if n > 0 {
        result.push_str(&hanoi(n - 1, fr, h, to));
        result.push_str(&format!("{} --> {}\n", fr, to));
        result.push_str(&hanoi(n - 1, h, to, fr));
    }
    return result;
}
