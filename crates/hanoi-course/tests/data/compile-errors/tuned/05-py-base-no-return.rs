// leaving-early-needs-return: The base case builds its text but doesn't leave the function, so it needs `return`.
#[allow(unconditional_recursion, clippy::only_used_in_recursion, reason = "they would spoil it")]
pub fn hanoi_a(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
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
    let second = hanoi_b(n - 1, h, fr, to);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}

pub fn hanoi_c(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_c(n - 1, fr, h, to);
    let second = hanoi_c(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &second + &my_move
}

pub fn hanoi_d(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n <= 1 {
        return format!("{fr} --> {to}\n");
    }
    let first = hanoi_d(n - 1, fr, h, to);
    let second = hanoi_d(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}
