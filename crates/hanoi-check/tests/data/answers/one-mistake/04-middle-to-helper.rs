// expect: fail at 7: the largest disk goes to the helper
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        hanoi(n - 1, fr, h, to)
            + &format!("{fr} --> {h}\n")
            + &hanoi(n - 1, h, to, fr)
    }
}
