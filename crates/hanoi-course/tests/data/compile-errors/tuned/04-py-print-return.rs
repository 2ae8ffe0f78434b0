// the-result-is-missing: A bare `return;` gives back nothing; return the move as a `String` from `format!` instead of printing it.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        println!("{fr} --> {to}");
        return;
    }
    hanoi(n - 1, fr, h, to);
    println!("{fr} --> {to}");
    hanoi(n - 1, h, to, fr)
}
