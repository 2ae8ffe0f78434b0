// expect: fail at 38: the large disks use the peg where the small ones are parked
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn table(n: usize) -> Vec<(u64, usize)> {
    let mut t = vec![(0, 0), (1, 0)];
    for disks in 2..=n {
        let mut low = u64::MAX;
        let mut low_k = 0;
        for k in 1..disks {
            let c = 2 * t[k].0 + 2_u64.pow((disks - k) as u32) - 1;
            if c < low {
                low = c;
                low_k = k;
            }
        }
        t.push((low, low_k));
    }
    t
}

pub fn fewest_moves(n: u32) -> u64 {
    table(n as usize)[n as usize].0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    let mut all = vec![];
    if n > 0 {
        let parked = table(n as usize)[n as usize].1 as u32;
        all.extend(four_pegs(parked, fr, h1, h2, to));
        all.extend(three_pegs(n - parked, fr, to, h1));
        all.extend(four_pegs(parked, h1, to, h2, fr));
    }
    all
}
