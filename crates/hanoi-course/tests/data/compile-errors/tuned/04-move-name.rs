// move-and-other-keywords-cant-be-names: `move` is a Rust keyword, so give the variable another name such as `my_move`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let before = hanoi(n - 1, fr, h, to);
        let move = format!("{fr} --> {to}\n");
        let after = hanoi(n - 1, h, to, fr);
        before + &move + &after
    }
}
