// expect: fail at 6: = instead of += loses the first half
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut moves = String::new();
    if n > 0 {
        moves += &hanoi(n - 1, fr, h, to);
        moves = format!("{fr} --> {to}\n");
        moves += &hanoi(n - 1, h, to, fr);
    }
    moves
}
