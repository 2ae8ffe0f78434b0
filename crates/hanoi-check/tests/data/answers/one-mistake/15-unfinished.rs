// expect: fail at 23: two_on is left as todo! from two disks up
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        Vec::new()
    } else {
        let mut moves = two_on(n - 1, fr);
        moves.push((fr, next(fr)));
        moves.extend(two_on(n - 1, next(next(fr))));
        moves
    }
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        Vec::new()
    } else if n == 1 {
        vec![(fr, next(fr)), (next(fr), next(next(fr)))]
    } else {
        todo!("move n = {n} disks two pegs on from peg {fr}, clockwise only")
    }
}
