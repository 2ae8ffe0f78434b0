// expect: fail at 9, 10, 11, 17: works out all the moves in advance
pub struct Moves {
    all: Vec<(u8, u8)>,
    pos: usize,
}

fn fill(n: u32, fr: u8, to: u8, h: u8, all: &mut Vec<(u8, u8)>) {
    if n > 0 {
        fill(n - 1, fr, h, to, all);
        all.push((fr, to));
        fill(n - 1, h, to, fr, all);
    }
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let mut all = Vec::new();
    fill(n, fr, to, h, &mut all);
    Moves { all, pos: 0 }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        self.pos += 1;
        self.all.get(self.pos - 1).copied()
    }
}
