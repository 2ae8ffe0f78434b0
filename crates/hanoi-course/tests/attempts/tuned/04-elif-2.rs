// a-name-is-not-known: `one_disk` belongs to an earlier exercise and is not in this file; write the move with `format!`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let result = String::new();
    if n == 1 {
        result = one_disk(fr, to);
    } else {
        let first = hanoi(n - 1, fr, h, to);
        let second = hanoi(n - 1, h, to, fr);
        result = first + format!("{fr} --> {to}\n") + &second;
    }
    result
}
