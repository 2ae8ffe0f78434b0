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

#[derive(Default)]
struct Solver {
    cache: std::collections::HashMap<u32, (u64, u32)>,
}

impl Solver {
    fn best(&mut self, n: u32) -> (u64, u32) {
        if let Some(&hit) = self.cache.get(&n) {
            return hit;
        }
        let found = (1..n).map(|k| (self.cost(n, k), k)).min().unwrap_or((n.into(), 0));
        self.cache.insert(n, found);
        found
    }

    fn cost(&mut self, n: u32, k: u32) -> u64 {
        2 * self.best(k).0 + (1 << (n - k)) - 1
    }

    fn play(&mut self, n: u32, [a, b, c, d]: [u8; 4]) -> Vec<(u8, u8)> {
        if n == 0 {
            return vec![];
        }
        let k = self.best(n).1;
        [self.play(k, [a, d, b, c]), three_pegs(n - k, a, b, c), self.play(k, [d, b, a, c])].concat()
    }
}

pub fn fewest_moves(n: u32) -> u64 {
    Solver::default().best(n).0
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    Solver::default().play(n, [fr, to, h1, h2])
}
