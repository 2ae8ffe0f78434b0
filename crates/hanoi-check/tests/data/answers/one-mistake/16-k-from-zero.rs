// expect: fail at 16, 17: k starts at 0, so 2 to the 64th overflows
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn table(n: u32) -> Vec<(u64, u32)> {
    let mut t = vec![(0, 0)];
    for disks in 1..=n {
        let mut min = (u64::MAX, 0);
        for k in 0..disks {
            let c = 2 * t[k as usize].0 + 2_u64.pow(disks - k) - 1;
            if c < min.0 {
                min = (c, k);
            }
        }
        t.push(min);
    }
    t
}

pub fn fewest_moves(n: u32) -> u64 {
    table(n)[n as usize].0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    let mut v = vec![];
    if n > 0 {
        let k = table(n)[n as usize].1;
        v.extend(four_pegs(k, fr, h1, h2, to));
        v.extend(three_pegs(n - k, fr, to, h2));
        v.extend(four_pegs(k, h1, to, h2, fr));
    }
    v
}
