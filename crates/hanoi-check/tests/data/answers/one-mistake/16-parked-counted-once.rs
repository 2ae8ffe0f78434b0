// expect: fail at 24: the parked disks are counted for one journey only
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn best(n: u32, known: &mut Vec<Option<(u64, u32)>>) -> (u64, u32) {
    if let Some(a) = known[n as usize] {
        return a;
    }
    let mut a = match n {
        0 => (0, 0),
        1 => (1, 0),
        _ => (u64::MAX, 0),
    };
    for k in 1..n {
        let small = best(k, known).0;
        let large = 2_u64.pow(n - k) - 1;
        let cost = small + large;
        if cost < a.0 {
            a = (cost, k);
        }
    }
    known[n as usize] = Some(a);
    a
}

pub fn fewest_moves(n: u32) -> u64 {
    best(n, &mut vec![None; 65]).0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let k = best(n, &mut vec![None; 65]).1;
    let mut m = four_pegs(k, fr, h1, to, h2);
    m.extend(three_pegs(n - k, fr, to, h2));
    m.extend(four_pegs(k, h1, to, fr, h2));
    m
}
