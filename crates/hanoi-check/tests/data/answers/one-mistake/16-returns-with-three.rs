// expect: fail at 32: the parked disks come back with only three pegs
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn plan(n: u32) -> (u64, u32) {
    let mut rows: Vec<(u64, u32)> = vec![(0, 0), (1, 0)];
    for m in 2..=n {
        let row = (1..m).map(|k| (2 * rows[k as usize].0 + (1 << (m - k)) - 1, k)).min();
        rows.push(row.unwrap());
    }
    rows[n as usize]
}

pub fn fewest_moves(n: u32) -> u64 {
    plan(n).0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let (_, park) = plan(n);
    let step1 = four_pegs(park, fr, h1, to, h2);
    let step2 = three_pegs(n - park, fr, to, h2);
    let step3 = three_pegs(park, h1, to, fr);
    [step1, step2, step3].concat()
}
