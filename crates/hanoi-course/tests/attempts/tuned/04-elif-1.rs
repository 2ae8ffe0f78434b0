// a-name-ends-with-its-block: Each `let result` ends with its own braces; make the `if ... else` itself the value, or declare `result` before it.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        let result = one_disk(fr, to);
    } else {
        let first = hanoi(n - 1, fr, h, to);
        let second = hanoi(n - 1, h, to, fr);
        let result = first + format!("{fr} --> {to}\n") + &second;
    }
    result
}
