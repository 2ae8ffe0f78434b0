// expect: pass
#[derive(Default)]
pub struct Moves {
    waiting: Vec<(u32, u8, u8, u8)>,
}

impl Moves {
    fn descend(&mut self, n: u32, fr: u8, to: u8, h: u8) {
        if n > 0 {
            self.waiting.push((n, fr, to, h));
            self.descend(n - 1, fr, h, to);
        }
    }
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let mut all = Moves::default();
    all.descend(n, fr, to, h);
    all
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        let (n, fr, to, h) = self.waiting.pop()?;
        self.descend(n - 1, h, to, fr);
        Some((fr, to))
    }
}
