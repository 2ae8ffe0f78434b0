// expect: fail at 12, 18: nothing is remembered, so 64 disks never finish
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn best(n: u32) -> (u64, u32) {
    if n < 2 {
        return (n as u64, 0);
    }
    let mut winner = (u64::MAX, 0);
    for k in 1..n {
        let cost = 2 * best(k).0 + 2_u64.pow(n - k) - 1;
        if cost < winner.0 {
            winner = (cost, k);
        }
    }
    winner
}

pub fn fewest_moves(n: u32) -> u64 {
    best(n).0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let k = best(n).1;
    let mut moves = four_pegs(k, fr, h1, to, h2);
    moves.extend(three_pegs(n - k, fr, to, h2));
    moves.extend(four_pegs(k, h1, to, fr, h2));
    moves
}
