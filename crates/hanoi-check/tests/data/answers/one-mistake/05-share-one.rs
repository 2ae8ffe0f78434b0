// expect: pass
pub fn hanoi_a(n: u32, fr: u8, to: u8, h: u8) -> String {
    hanoi_d(n, fr, to, h)
}

pub fn hanoi_b(n: u32, fr: u8, to: u8, h: u8) -> String {
    hanoi_d(n, fr, to, h)
}

pub fn hanoi_c(n: u32, fr: u8, to: u8, h: u8) -> String {
    hanoi_d(n, fr, to, h)
}

pub fn hanoi_d(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 0 {
        return String::new();
    }
    let first = hanoi_d(n - 1, fr, h, to);
    let second = hanoi_d(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}
