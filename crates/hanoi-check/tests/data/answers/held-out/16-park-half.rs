// expect: fail at 20, 21, 29, 31: half the disks are always parked and no other split is tried, and the three-peg step uses the peg that they are parked on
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
    if n <= 1 {
        return n as u64;
    }
    let parked = n / 2;
    2 * fewest_moves(parked) + 2_u64.pow(n - parked) - 1
}

/// Returns the fewest moves that take `n` disks from `fr` to `to`, with two helpers.
pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let parked = n / 2;
    let mut moves = four_pegs(parked, fr, h1, to, h2);
    moves.extend(three_pegs(n - parked, fr, to, h1));
    moves.extend(four_pegs(parked, h1, to, fr, h2));
    moves
}
