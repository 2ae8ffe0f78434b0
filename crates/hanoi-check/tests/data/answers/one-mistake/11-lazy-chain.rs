// expect: pass
use std::iter;

pub struct Moves {
    inner: Box<dyn Iterator<Item = (u8, u8)>>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    if n == 0 {
        return Moves { inner: Box::new(iter::empty()) };
    }
    let later = move |a, b, c| iter::once(()).flat_map(move |_| moves(n - 1, a, b, c));
    Moves { inner: Box::new(later(fr, h, to).chain([(fr, to)]).chain(later(h, to, fr))) }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        self.inner.next()
    }
}
