// expect: pass
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

#[derive(Default)]
struct Plan(Vec<(u8, u8)>);

impl Plan {
    fn hop(mut self, peg: u8) -> Self {
        self.0.push((peg, next(peg)));
        self
    }

    fn short(self, n: u32, p: u8) -> Self {
        if n == 0 { self } else { self.long(n - 1, p).hop(p).long(n - 1, next(next(p))) }
    }

    fn long(self, n: u32, p: u8) -> Self {
        if n == 0 {
            return self;
        }
        self.long(n - 1, p).hop(p).short(n - 1, next(next(p))).hop(next(p)).long(n - 1, p)
    }
}

pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    Plan::default().short(n, fr).0
}

pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    Plan::default().long(n, fr).0
}
