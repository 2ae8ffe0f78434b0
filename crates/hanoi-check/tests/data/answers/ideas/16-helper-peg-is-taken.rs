// expect: fail at 26, 27: the large disks use as their helper the peg on which the small ones are parked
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
    table(n)[n as usize].0
}

/// Returns the fewest moves that take `n` disks from `fr` to `to`, with two helpers.
pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let parked = table(n)[n as usize].1;
    let first = four_pegs(parked, fr, h2, h1, to);
    let second = three_pegs(n - parked, fr, to, h2);
    let third = four_pegs(parked, h2, to, h1, fr);
    [first, second, third].concat()
}

fn table(n: u32) -> Vec<(u64, u32)> {
    if n <= 1 {
        return vec![(0, 0), (1, 0)];
    }
    let mut rows = table(n - 1);
    let row = (1..n).map(|k| (2 * rows[k as usize].0 + (1 << (n - k)) - 1, k)).min();
    rows.push(row.unwrap());
    rows
}
