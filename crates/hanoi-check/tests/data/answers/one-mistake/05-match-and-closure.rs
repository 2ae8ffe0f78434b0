// expect: pass
pub fn hanoi_a(n: u32, fr: u8, to: u8, h: u8) -> String {
    let smaller = |a, b, c| if n > 1 { hanoi_a(n - 1, a, b, c) } else { String::new() };
    format!("{}{fr} --> {to}\n{}", smaller(fr, h, to), smaller(h, to, fr))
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
    let second = hanoi_c(n - 1, h, to, fr);
    let my_move = format!("{fr} --> {to}\n");
    first + &my_move + &second
}

pub fn hanoi_d(n: u32, fr: u8, to: u8, h: u8) -> String {
    match n {
        0 => String::new(),
        1 => format!("{fr} --> {to}\n"),
        _ => [(n - 1, fr, h, to), (1, fr, to, h), (n - 1, h, to, fr)]
            .into_iter()
            .map(|(m, a, b, c)| hanoi_d(m, a, b, c))
            .collect(),
    }
}
