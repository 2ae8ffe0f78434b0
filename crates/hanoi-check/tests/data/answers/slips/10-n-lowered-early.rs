// expect: fail at 6, 8: n is lowered before it is used as the disk's number
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    match n {
        0 => {}
        _ => {
            let n = n - 1;
            hanoi(n, fr, h, to, on_move);
            on_move(n, fr, to);
            hanoi(n, h, to, fr, on_move);
        }
    }
}
