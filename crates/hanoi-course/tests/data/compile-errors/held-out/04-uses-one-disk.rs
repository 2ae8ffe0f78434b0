// a-name-is-not-known: `one_disk` belongs to an earlier exercise and is not in this file, so write the move with `format!` or define it here.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if (n == 1) {
        return one_disk(fr, to);
    } else {
        let first = hanoi(n-1, fr, h, to);
        let second = one_disk(fr, to);
        let third = hanoi(n-1, h, to, fr);
        return first + &second + &third;
    }
}
