// a-name-is-not-known: `one_disk` belonged to an earlier exercise and isn't in this file, so copy it in or use `format!`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        one_disk(fr, to)
    } else {
        hanoi(n - 1, fr, h, to) + &one_disk(fr, to) + &hanoi(n - 1, h, to, fr)
    }
}
