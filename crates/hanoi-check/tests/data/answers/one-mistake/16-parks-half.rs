// expect: fail at 28: always parks half the disks instead of the best k
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

pub fn fewest_moves(n: u32) -> u64 {
    let mut f = vec![0, 1];
    for m in 2..=n {
        let mut least = u64::MAX;
        for k in 1..m {
            least = least.min(2 * f[k as usize] + 2_u64.pow(m - k) - 1);
        }
        f.push(least);
    }
    f[n as usize]
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let k = n / 2;
    let mut moves = four_pegs(k, fr, h1, to, h2);
    moves.extend(three_pegs(n - k, fr, to, h2));
    moves.extend(four_pegs(k, h1, to, fr, h2));
    moves
}
