// expect: fail at 29: the lets were reordered but the joining was not
pub fn hanoi_a(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_a(n - 1, fr, h, to);
    let second = hanoi_a(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}

pub fn hanoi_b(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_b(n - 1, fr, h, to);
    let second = hanoi_b(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}

pub fn hanoi_c(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_c(n - 1, fr, h, to);
    let my_move = format!("{fr} --> {to}\n");
    let second = hanoi_c(n - 1, h, to, fr);
    first + &second + &my_move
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
