// a-variable-that-changes-needs-mut: A parameter cannot change unless it is `mut`, and it is simpler to pass `n - 1` to the calls.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 0 {
        return;
    }
    let disk = n;
    n -= 1;
    hanoi(n, fr, h, to, on_move);
    on_move(disk, fr, to);
    hanoi(n, h, to, fr, on_move);
}
