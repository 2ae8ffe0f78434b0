// expect: fail at 36: the large disks use the peg that the small ones are parked on
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn split(n: u32, memo: &mut Vec<Option<(u64, u32)>>) -> (u64, u32) {
    if n < 2 {
        return (n as u64, 0);
    }
    if memo[n as usize].is_none() {
        let mut options = vec![];
        for k in 1..n {
            options.push((2 * split(k, memo).0 + 2_u64.pow(n - k) - 1, k));
        }
        memo[n as usize] = options.into_iter().min();
    }
    memo[n as usize].unwrap()
}

pub fn fewest_moves(n: u32) -> u64 {
    split(n, &mut vec![None; 65]).0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let k = split(n, &mut vec![None; 65]).1;
    let mut all = four_pegs(k, fr, h1, to, h2);
    all.extend(three_pegs(n - k, fr, to, h1));
    all.extend(four_pegs(k, h1, to, fr, h2));
    all
}
