// expect: pass
#[derive(Clone, Copy)]
struct Route {
    start: u8,
    goal: u8,
    spare: u8,
}

impl Route {
    fn clearing(self) -> Self {
        Route { goal: self.spare, spare: self.goal, ..self }
    }

    fn finishing(self) -> Self {
        Route { start: self.spare, spare: self.start, ..self }
    }

    fn write(self, disks: u32, out: &mut impl std::fmt::Write) -> std::fmt::Result {
        if disks == 0 {
            return Ok(());
        }
        self.clearing().write(disks - 1, out)?;
        writeln!(out, "{} --> {}", self.start, self.goal)?;
        self.finishing().write(disks - 1, out)
    }
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut text = String::new();
    Route { start: fr, goal: to, spare: h }.write(n, &mut text).unwrap();
    text
}
