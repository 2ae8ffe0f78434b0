// a-variable-that-changes-needs-mut: `result` already has a value and is assigned again, so it needs `let mut`, or no first value.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let result = String::new();
    if n == 1 {
        result = format!("{fr} --> {to}\n");
    } else {
        let first = hanoi(n - 1, fr, h, to);
        let second = hanoi(n - 1, h, to, fr);
        result = first + &format!("{fr} --> {to}\n") + &second;
    }
    result
}
