// expect: pass
struct Problem {
    middle: u64,
    pegs: (u8, u8, u8),
}

impl Problem {
    fn find(self, k: u64) -> (u8, u8) {
        let (a, b, c) = self.pegs;
        let half = |pegs| Problem { middle: self.middle / 2, pegs };
        match k.checked_sub(self.middle) {
            None => half((a, c, b)).find(k),
            Some(0) => (a, b),
            Some(rest) => half((c, b, a)).find(rest),
        }
    }
}

pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    Problem { middle: 1 << (n - 1), pegs: (fr, to, h) }.find(k)
}
