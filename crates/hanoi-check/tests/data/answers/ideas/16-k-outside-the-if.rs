// expect: fail at 26: the best k is overwritten on every turn of the loop, so the moves always park all but one disk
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

fn work_out(n: usize, cost: &mut [u64; 65], park: &mut [u32; 65]) -> u64 {
    if n < 2 {
        return n as u64;
    }
    if cost[n] == 0 {
        let mut least = u64::MAX;
        for k in 1..n {
            let c = 2 * work_out(k, cost, park) + (1u64 << (n - k)) - 1;
            if c < least {
                least = c;
            }
            park[n] = k as u32;
        }
        cost[n] = least;
    }
    cost[n]
}

/// Returns the fewest moves for `n` disks on four pegs. `n` is from 0 to 64.
pub fn fewest_moves(n: u32) -> u64 {
    work_out(n as usize, &mut [0; 65], &mut [0; 65])
}

/// Returns the fewest moves that take `n` disks from `fr` to `to`, with two helpers.
pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut park = [0; 65];
    work_out(n as usize, &mut [0; 65], &mut park);
    let k = park[n as usize];
    let mut moves = four_pegs(k, fr, h1, to, h2);
    moves.extend(three_pegs(n - k, fr, to, h2));
    moves.extend(four_pegs(k, h1, to, fr, h2));
    moves
}
