// expect: fail at 17, 41: the search calls fewest_moves, which makes a new table each time, so nothing is remembered
//! Exercise 16: try every split, and remember the best. The task is in `README.md`.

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

/// Returns the fewest moves for `n` disks on four pegs. `n` is from 0 to 64.
pub fn fewest_moves(n: u32) -> u64 {
    best(n, &mut vec![None; 65]).0
}

/// Returns the fewest moves that take `n` disks from `fr` to `to`, with two helpers.
pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let (_, k) = best(n, &mut vec![None; 65]);
    let mut moves = four_pegs(k, fr, h1, to, h2);
    moves.extend(three_pegs(n - k, fr, to, h2));
    moves.extend(four_pegs(k, h1, to, fr, h2));
    moves
}

fn best(n: u32, known: &mut Vec<Option<(u64, u32)>>) -> (u64, u32) {
    if n < 2 {
        return (n as u64, 0);
    }
    if let Some(found) = known[n as usize] {
        return found;
    }
    let mut winner = (u64::MAX, 0);
    for k in 1..n {
        let cost = 2 * fewest_moves(k) + (2_u64.pow(n - k) - 1);
        if cost < winner.0 {
            winner = (cost, k);
        }
    }
    known[n as usize] = Some(winner);
    winner
}
