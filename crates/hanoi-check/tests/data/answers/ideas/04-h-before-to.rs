// expect: fail at 2: declares h before to
pub fn hanoi(n: u32, fr: u8, h: u8, to: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    hanoi(n - 1, fr, to, h) + &format!("{fr} --> {to}\n") + &hanoi(n - 1, h, fr, to)
}
