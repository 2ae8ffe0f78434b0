// expect: fail at 7, 8, 10: the base case does not return
fn one_disk(a: u8, b: u8) -> String {
    format!("{a} --> {b}\n")
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        one_disk(fr, to);
    }
    let first = hanoi(n - 1, fr, h, to);
    let last = hanoi(n - 1, h, to, fr);
    first + &one_disk(fr, to) + &last
}
