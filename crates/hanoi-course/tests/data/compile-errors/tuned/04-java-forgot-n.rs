// a-call-gives-every-argument: The middle call of `hanoi` leaves out its first argument, the number of disks, which is 1.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let first = hanoi(n - 1, fr, h, to);
        let middle = hanoi(fr, to, h);
        let last = hanoi(n - 1, h, to, fr);
        first + &middle + &last
    }
}
