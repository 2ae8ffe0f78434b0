// expect: fail at 8: the largest disk's move has no line end
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let left = hanoi(n - 1, fr, h, to);
        let right = hanoi(n - 1, h, to, fr);
        format!("{left}{fr} --> {to}{right}")
    }
}
