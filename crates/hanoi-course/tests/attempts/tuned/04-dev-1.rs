// joining-starts-with-a-string: `""` is a `&str`, which cannot grow; start with `let mut moves = String::new();`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let moves = "";
    if n == 1 {
        moves += format!("{fr} --> {to}\n");
    } else {
        moves += &hanoi(n - 1, fr, h, to);
        moves += &format!("{fr} --> {to}\n");
        moves += &hanoi(n - 1, h, to, fr);
    }
    return moves;
}
