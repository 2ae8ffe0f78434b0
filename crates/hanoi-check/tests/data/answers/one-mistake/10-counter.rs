// expect: error[no-recursion]
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let pegs = if n % 2 == 0 { [fr, to, h] } else { [fr, h, to] };
    for m in 1..(1_u128 << n) {
        let from = (m & (m - 1)) % 3;
        let onto = ((m | (m - 1)) + 1) % 3;
        on_move(m.trailing_zeros() + 1, pegs[from as usize], pegs[onto as usize]);
    }
}
