// a-string-has-to-be-lent-here: `format!` makes a `String`, which needs a `&` before it on the right of `+`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let result = String::new();
    if n == 1 {
        result = format!("{fr} --> {to}\n");
    } else {
        let first = hanoi(n - 1, fr, h, to);
        let second = hanoi(n - 1, h, to, fr);
        result = first + format!("{fr} --> {to}\n") + &second;
    }
    result
}
