// a-variable-keeps-its-type: Starting `result` as `""` made it a `&str`, so start it as `String::new()` to hold built text.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut result = "";
    if (n == 1) {
        result = format!("{fr} --> {to}\n");
    } else {
        result += hanoi(n - 1, fr, h, to);
        result += format!("{fr} --> {to}\n");
        result += hanoi(n - 1, h, to, fr);
    }
    return result;
}
