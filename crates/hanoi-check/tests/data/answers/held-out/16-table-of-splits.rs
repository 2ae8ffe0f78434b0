// expect: fail at 28: the last call names `h1` as both its start and a helper, and leaves out `fr`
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
    let k = table(n)[n as usize].1;
    let mut out = four_pegs(k, fr, h1, h2, to);
    out.extend(three_pegs(n - k, fr, to, h2));
    out.extend(four_pegs(k, h1, to, h1, h2));
    out
}

fn table(n: u32) -> Vec<(u64, u32)> {
    if n <= 1 {
        return vec![(0, 0), (1, 0)];
    }
    let mut rows = table(n - 1);
    let row = (1..n).map(|k| (2 * rows[k as usize].0 + (1 << (n - k)) - 1, k)).min().unwrap();
    rows.push(row);
    rows
}
