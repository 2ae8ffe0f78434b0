// a-name-is-not-known: `one_disk` belongs to an earlier exercise and is not in this file, so write the move with `format!` or copy the function in.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return one_disk(fr, to);
    }
    let a = hanoi(n - 1, fr, h, to);
    let b = one_disk(fr, to);
    let c = hanoi(n - 1, h, to, fr);
    return a + &b + &c;
}
