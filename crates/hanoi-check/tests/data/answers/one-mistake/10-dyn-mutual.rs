// expect: pass
type Listener<'a> = &'a mut dyn FnMut(u32, u8, u8);

fn above(disk: u32, pegs: [u8; 3], tell: Listener) {
    if disk > 1 {
        tower(disk - 1, pegs, tell);
    }
}

fn tower(disk: u32, [a, b, c]: [u8; 3], tell: Listener) {
    above(disk, [a, c, b], tell);
    tell(disk, a, b);
    above(disk, [c, b, a], tell);
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    tower(n, [fr, to, h], on_move)
}
