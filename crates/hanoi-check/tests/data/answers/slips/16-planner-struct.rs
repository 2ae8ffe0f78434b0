// expect: pass
use std::collections::BTreeMap;

pub fn three_pegs(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut moves = three_pegs(n - 1, fr, h, to);
    moves.push((fr, to));
    moves.extend(three_pegs(n - 1, h, to, fr));
    moves
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    cost: u128,
    parked: u32,
}

#[derive(Default)]
struct Planner(BTreeMap<u32, Plan>);

impl Planner {
    fn plan(&mut self, n: u32) -> Plan {
        if let Some(&plan) = self.0.get(&n) {
            return plan;
        }
        let plan = (0..n)
            .map(|parked| Plan { cost: 2 * self.plan(parked).cost + (1 << (n - parked)) - 1, parked })
            .min()
            .unwrap_or_default();
        *self.0.entry(n).or_insert(plan)
    }

    fn play(&mut self, n: u32, [a, b, c, d]: [u8; 4]) -> Vec<(u8, u8)> {
        if n == 0 {
            return Vec::new();
        }
        let k = self.plan(n).parked;
        [self.play(k, [a, c, b, d]), three_pegs(n - k, a, b, d), self.play(k, [c, b, a, d])].concat()
    }
}

pub fn fewest_moves(n: u32) -> u64 {
    Planner::default().plan(n).cost as u64
}

pub fn four_pegs(n: u32, fr: u8, to: u8, h1: u8, h2: u8) -> Vec<(u8, u8)> {
    Planner::default().play(n, [fr, to, h1, h2])
}
