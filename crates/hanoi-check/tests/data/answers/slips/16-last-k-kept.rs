// expect: fail at 26: the split is kept outside the if, so the last k wins
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn best(n: u32, known: &mut Vec<Option<(u64, u32)>>) -> (u64, u32) {
    if n <= 1 {
        return (n as u64, 0);
    }
    if known[n as usize].is_some() {
        return known[n as usize].unwrap();
    }
    let mut best_cost = u64::MAX;
    let mut best_k = 0;
    for k in 1..n {
        let cost = best(k, known).0 * 2 + 2_u64.pow(n - k) - 1;
        if cost < best_cost {
            best_cost = cost;
        }
        best_k = k;
    }
    known[n as usize] = Some((best_cost, best_k));
    return (best_cost, best_k);
}

pub fn fewest_moves(n: u32) -> u64 {
    return best(n, &mut vec![None; 65]).0;
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    if n == 0 {
        return moves;
    }
    let k = best(n, &mut vec![None; 65]).1;
    moves.extend(four_pegs(k, fr, h1, to, h2));
    moves.extend(three_pegs(n - k, fr, to, h2));
    moves.extend(four_pegs(k, h1, to, fr, h2));
    return moves;
}
