// expect: fail at 3, 5: the move is inside the if, so disk 1 never moves
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n > 1 {
        hanoi(n - 1, fr, h, to, on_move);
        on_move(n, fr, to);
        hanoi(n - 1, h, to, fr, on_move);
    }
}
