// expect: fail at 4: disk 1 is never reported
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    match n {
        1 => {}
        disk => {
            hanoi(disk - 1, fr, h, to, on_move);
            on_move(disk, fr, to);
            hanoi(disk - 1, h, to, fr, on_move);
        }
    }
}
