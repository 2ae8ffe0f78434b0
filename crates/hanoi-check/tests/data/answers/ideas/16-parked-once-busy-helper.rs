// expect: fail at 26, 45: the parked disks are counted for one journey only, and the large disks use the peg where the parked ones lie
//! Exercise 16: try every split, and remember the best. The task is in `README.md`.

use std::collections::HashMap;

/// Returns the moves, each as `(from, to)`, that take `n` disks from `fr` to `to` with one helper.
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn split(n: u32, cache: &mut HashMap<u32, (u64, u32)>) -> (u64, u32) {
    if n <= 1 {
        return (n as u64, 0);
    }
    if cache.contains_key(&n) {
        return cache[&n];
    }
    let mut options = Vec::new();
    for k in 1..n {
        options.push((split(k, cache).0 + 2_u64.pow(n - k) - 1, k));
    }
    let lowest = *options.iter().min().unwrap();
    cache.insert(n, lowest);
    lowest
}

/// Returns the fewest moves for `n` disks on four pegs. `n` is from 0 to 64.
pub fn fewest_moves(n: u32) -> u64 {
    split(n, &mut HashMap::new()).0
}

/// Returns the fewest moves that take `n` disks from `fr` to `to`, with two helpers.
pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let (_, k) = split(n, &mut HashMap::new());
    let park = four_pegs(k, fr, h1, h2, to);
    let large = three_pegs(n - k, fr, to, h1);
    let unpark = four_pegs(k, h1, to, fr, h2);
    [park, large, unpark].concat()
}
