// expect: pass
mod puzzle {
    pub struct Pegs(pub u8, pub u8, pub u8);

    impl Pegs {
        pub fn solve(&self, disks: u32) -> Vec<String> {
            let Pegs(a, b, c) = *self;
            if disks == 1 {
                return vec![format!("{a} --> {b}\n")];
            }
            [Pegs(a, c, b).solve(disks - 1), self.solve(1), Pegs(c, b, a).solve(disks - 1)].concat()
        }
    }
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    puzzle::Pegs(fr, to, h).solve(n).join("")
}
