//! Solution 16: try every split, and remember the best.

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

/// The best way to split a tower.
#[derive(Clone, Copy)]
struct Split {
    /// How many of the smallest disks wait on a helper.
    parked: u32,
    /// What the whole tower then costs.
    moves: u64,
}

/// Returns the fewest moves for `n` disks on four pegs. `n` is from 0 to 64.
pub fn fewest_moves(n: u32) -> u64 {
    best_split(n, &mut [None; 65]).moves
}

/// Returns the fewest moves that take `n` disks from `fr` to `to`, with two helpers.
pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let parked = best_split(n, &mut [None; 65]).parked;
    let mut moves = four_pegs(parked, fr, h1, to, h2);
    // Smaller disks lie on `h1` now, so the rest have only three pegs.
    moves.extend(three_pegs(n - parked, fr, to, h2));
    moves.extend(four_pegs(parked, h1, to, fr, h2));
    moves
}

/// Without `known`, the same small towers would be worked out some 2ⁿ times over.
fn best_split(n: u32, known: &mut [Option<Split>; 65]) -> Split {
    if let Some(split) = known[n as usize] {
        return split;
    }
    // Parking nothing is the three-peg solution. With 64 disks, 2⁶⁴ needs a wider type.
    let mut best = Split { parked: 0, moves: (2_u128.pow(n) - 1) as u64 };
    for parked in 1..n {
        let moves = 2 * best_split(parked, known).moves + (2_u64.pow(n - parked) - 1);
        if moves < best.moves {
            best = Split { parked, moves };
        }
    }
    known[n as usize] = Some(best);
    best
}
