// expect: fail at 16, 27: the table has no place for 64 disks
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn cost(n: u32, seen: &mut Vec<u64>) -> u64 {
    if n <= 1 {
        return n as u64;
    }
    if seen[n as usize] == 0 {
        let mut smallest = u64::MAX;
        for k in 1..n {
            smallest = smallest.min(2 * cost(k, seen) + 2_u64.pow(n - k) - 1);
        }
        seen[n as usize] = smallest;
    }
    seen[n as usize]
}

pub fn fewest_moves(n: u32) -> u64 {
    let mut seen = vec![0; 64];
    cost(n, &mut seen)
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n <= 1 {
        return three_pegs(n, fr, to, h1);
    }
    let target = fewest_moves(n);
    let mut k = n - 1;
    while 2 * fewest_moves(k) + 2_u64.pow(n - k) - 1 != target {
        k -= 1;
    }
    let mut moves = four_pegs(k, fr, h1, to, h2);
    moves.extend(three_pegs(n - k, fr, to, h2));
    moves.extend(four_pegs(k, h1, to, fr, h2));
    moves
}
