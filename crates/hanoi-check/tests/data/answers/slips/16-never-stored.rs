// expect: fail at 13, 25, 26: answers are looked up but never stored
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
    if n < 2 {
        return (n as u64, 0);
    }
    let mut answer = (u64::MAX, 0);
    for k in 1..n {
        let cost = 2 * best(k, known).0 + 2_u64.pow(n - k) - 1;
        if cost < answer.0 {
            answer = (cost, k);
        }
    }
    answer
}

pub fn fewest_moves(n: u32) -> u64 {
    best(n, &mut vec![None; 65]).0
}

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
