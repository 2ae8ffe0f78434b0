// expect: fail at 9: the second call is for n disks again
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let line = format!("{fr} --> {to}\n");
    if n == 1 {
        return line;
    }
    let mut moves = hanoi(n - 1, fr, h, to);
    moves += &line;
    moves += &hanoi(n, h, to, fr);
    moves
}
