// expect: pass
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
            None => 0,
            Some(wagon) if wagon.crates <= wanted => {
                let crates = wagon.crates;
                *self = wagon.rest;
                crates + self.unload(wanted - crates)
            }
            Some(mut wagon) => {
                wagon.crates -= wanted;
                wagon.rest.unload(0);
                self.first = Some(wagon);
                wanted
            }
        }
    }
}
