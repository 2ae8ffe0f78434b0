// expect: fail at 3, 4: one disk gives no move
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        String::new()
    } else {
        let step1 = hanoi(n - 1, fr, h, to);
        let step2 = format!("{fr} --> {to}\n");
        let step3 = hanoi(n - 1, h, to, fr);
        step1 + &step2 + &step3
    }
}
