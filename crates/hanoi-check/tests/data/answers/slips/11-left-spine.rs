// expect: pass
struct Frame {
    disks: u32,
    pegs: [u8; 3],
}

#[derive(Default)]
pub struct Moves {
    waiting: Vec<Frame>,
}

impl Moves {
    fn descend(&mut self, disks: u32, pegs @ [a, b, c]: [u8; 3]) {
        if disks > 0 {
            self.waiting.push(Frame { disks, pegs });
            self.descend(disks - 1, [a, c, b]);
        }
    }
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let mut all = Moves::default();
    all.descend(n, [fr, to, h]);
    all
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        let Frame { disks, pegs: [a, b, c] } = self.waiting.pop()?;
        self.descend(disks - 1, [c, b, a]);
        Some((a, b))
    }
}
