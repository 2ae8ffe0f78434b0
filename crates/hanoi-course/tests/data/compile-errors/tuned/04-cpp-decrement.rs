// there-is-no-increment-or-decrement: Rust has no `--`; pass `n - 1` to the calls.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    n--;
    hanoi(n, fr, h, to) + &format!("{fr} --> {to}\n") + &hanoi(n, h, to, fr)
}
