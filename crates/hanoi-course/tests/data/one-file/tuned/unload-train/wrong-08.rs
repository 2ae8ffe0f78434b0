// expect: fail at 19, 24, 26, 27: the wagon taken out of the link is never put back
//! Exercise 36: Unload the goods train. The task is in `README.md`.

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Train {
    pub first: Option<Box<Wagon>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Wagon {
    pub crates: u32,
    pub rest: Train,
}

impl Train {
    /// Takes up to `wanted` crates, front first, and uncouples every empty wagon.
    /// Returns the number of crates taken.
    pub fn unload(&mut self, wanted: u32) -> u32 {
        match self.first.take() {
            Some(mut wagon) => {
                let n = wagon.crates.min(wanted);
                wagon.crates -= n;
                let more = wagon.rest.unload(wanted - n);
                if wagon.crates == 0 {
                    self.first = wagon.rest.first.take();
                }
                n + more
            }
            None => 0,
        }
    }
}
