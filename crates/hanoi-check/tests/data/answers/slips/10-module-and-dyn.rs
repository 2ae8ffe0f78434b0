// expect: pass
mod solver {
    pub type Listener<'a> = dyn FnMut(u32, u8, u8) + 'a;

    pub fn tower(n: u32, [a, b, c]: [u8; 3], tell: &mut Listener) {
        above(n, [a, c, b], tell);
        tell(n, a, b);
        above(n, [c, b, a], tell);
    }

    fn above(disk: u32, pegs: [u8; 3], tell: &mut Listener) {
        if disk > 1 {
            tower(disk - 1, pegs, tell);
        }
    }
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    solver::tower(n, [fr, to, h], on_move)
}
