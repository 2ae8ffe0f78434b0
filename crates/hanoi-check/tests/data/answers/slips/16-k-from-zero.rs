// expect: fail at 21, 23: k starts at 0, so 2 to the 64 overflows
pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

fn best(n: u32, seen: &mut Vec<Option<(u64, u32)>>) -> (u64, u32) {
    if n == 0 {
        return (0, 0);
    }
    if let Some(pair) = seen[n as usize] {
        return pair;
    }
    let mut fewest = u64::MAX;
    let mut choice = 0;
    for k in 0..n {
        let (small, _) = best(k, seen);
        let moves = small + small + (2_u64.pow(n - k) - 1);
        if moves < fewest {
            fewest = moves;
            choice = k;
        }
    }
    seen[n as usize] = Some((fewest, choice));
    (fewest, choice)
}

pub fn fewest_moves(n: u32) -> u64 {
    let mut seen = vec![None; n as usize + 1];
    best(n, &mut seen).0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut seen = vec![None; n as usize + 1];
    let k = best(n, &mut seen).1;
    let step1 = four_pegs(k, fr, h1, to, h2);
    let step2 = three_pegs(n - k, fr, to, h2);
    let step3 = four_pegs(k, h1, to, fr, h2);
    [step1, step2, step3].concat()
}
