// expect: fail at 11: the second call names h as source and as helper
fn step(a: u8, b: u8) -> String {
    format!("{a} --> {b}\n")
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    match n {
        1 => step(fr, to),
        _ => {
            let before = hanoi(n - 1, fr, h, to);
            let after = hanoi(n - 1, h, to, h);
            before + &step(fr, to) + &after
        }
    }
}
