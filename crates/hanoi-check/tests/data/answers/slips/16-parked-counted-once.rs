// expect: fail at 28: the parked disks' journey is counted once
use std::collections::HashMap;

pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn search(n: u32, memo: &mut HashMap<u32, (u64, u32)>) -> (u64, u32) {
    match n {
        0 => return (0, 0),
        1 => return (1, 0),
        _ => {}
    }
    if memo.contains_key(&n) {
        return memo[&n];
    }
    let mut min = u64::MAX;
    let mut min_k = 1;
    for k in 1..n {
        let (park, _) = search(k, memo);
        let big = 2_u64.pow(n - k) - 1;
        let total = park + big;
        if total < min {
            min = total;
            min_k = k;
        }
    }
    memo.insert(n, (min, min_k));
    (min, min_k)
}

pub fn fewest_moves(n: u32) -> u64 {
    let (count, _) = search(n, &mut HashMap::new());
    count
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let (_, k) = search(n, &mut HashMap::new());
    let mut v = four_pegs(k, fr, h1, to, h2);
    v.append(&mut three_pegs(n - k, fr, to, h2));
    v.append(&mut four_pegs(k, h1, to, fr, h2));
    v
}
