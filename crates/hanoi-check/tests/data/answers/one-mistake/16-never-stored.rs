// expect: fail at 13, 22, 28, 29: the answer is looked up but never stored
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
    if let Some(answer) = known[n as usize] {
        return answer;
    }
    if n <= 1 {
        return (n as u64, 0);
    }
    let mut low = u64::MAX;
    let mut low_k = 0;
    for k in 1..n {
        let (parked, _) = best(k, known);
        let total = parked * 2 + (2_u64.pow(n - k) - 1);
        if total < low {
            low = total;
            low_k = k;
        }
    }
    (low, low_k)
}

pub fn fewest_moves(n: u32) -> u64 {
    best(n, &mut vec![None; 65]).0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let (_, k) = best(n, &mut vec![None; 65]);
    [four_pegs(k, fr, h1, to, h2), three_pegs(n - k, fr, to, h2), four_pegs(k, h1, to, fr, h2)].concat()
}
