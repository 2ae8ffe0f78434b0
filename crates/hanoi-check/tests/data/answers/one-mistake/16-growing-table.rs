// expect: pass
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn cheapest(counts: &[u128]) -> Option<(u128, usize)> {
    let n = counts.len();
    counts.iter().enumerate().map(|(k, c)| (2 * c + (1 << (n - k)) - 1, k)).min()
}

/// The counts for every size below `n`.
fn below(n: u32) -> Vec<u128> {
    if n == 0 {
        return vec![];
    }
    let mut counts = below(n - 1);
    counts.push(cheapest(&counts).map_or(0, |(count, _)| count));
    counts
}

pub fn fewest_moves(n: u32) -> u64 {
    below(n + 1)[n as usize] as u64
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    let Some((_, k)) = cheapest(&below(n)) else { return vec![] };
    let k = k as u32;
    four_pegs(k, fr, h1, to, h2)
        .into_iter()
        .chain(three_pegs(n - k, fr, to, h2))
        .chain(four_pegs(k, h1, to, fr, h2))
        .collect()
}
