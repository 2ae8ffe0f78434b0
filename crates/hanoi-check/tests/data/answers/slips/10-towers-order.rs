// expect: fail at 9: the second call uses exercise 08's order of pegs
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let smaller = n - 1;
    if smaller > 0 {
        hanoi(smaller, fr, h, to, on_move);
    }
    on_move(n, fr, to);
    if smaller > 0 {
        hanoi(smaller, h, fr, to, on_move);
    }
}
