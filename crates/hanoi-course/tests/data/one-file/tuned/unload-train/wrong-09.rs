// expect: fail at 24, 25, 26, 28: the recursion unloads a clone, so the wagons behind a kept wagon never change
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
        match self.first {
            None => 0,
            Some(ref mut wagon) => {
                let amount = wanted.min(wagon.crates);
                wagon.crates -= amount;
                let mut rest = wagon.rest.clone();
                let others = rest.unload(wanted - amount);
                if wagon.crates == 0 {
                    *self = rest;
                }
                amount + others
            }
        }
    }
}
