// expect: fail at 10, 17: all the moves are worked out in advance
pub struct Moves {
    list: Vec<(u8, u8)>,
    index: usize,
}

fn fill(n: u32, fr: u8, to: u8, h: u8, list: &mut Vec<(u8, u8)>) {
    if n > 0 {
        fill(n - 1, fr, h, to, list);
        list.push((fr, to));
        fill(n - 1, h, to, fr, list);
    }
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let mut list = Vec::new();
    fill(n, fr, to, h, &mut list);
    Moves { list, index: 0 }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        if self.index == self.list.len() {
            return None;
        }
        self.index += 1;
        Some(self.list[self.index - 1])
    }
}
