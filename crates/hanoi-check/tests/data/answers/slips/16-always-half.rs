// expect: fail at 13, 20, 28: always parks half of the disks and tries no other split
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn split(n: u32) -> u32 {
    n / 2
}

pub fn fewest_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let k = split(n);
    2 * fewest_moves(k) + 2_u64.pow(n - k) - 1
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let k = split(n);
    let mut result = four_pegs(k, fr, h1, to, h2);
    result.extend(three_pegs(n - k, fr, to, h2));
    result.extend(four_pegs(k, h1, to, fr, h2));
    result
}
