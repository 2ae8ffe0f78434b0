// expect: fail at 22, 23: unloads from the back of the train first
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
        let Some(wagon) = &mut self.first else {
            return 0;
        };
        let already = wagon.rest.unload(wanted);
        let mine = (wanted - already).min(wagon.crates);
        wagon.crates -= mine;
        if wagon.crates == 0 {
            *self = std::mem::take(&mut wagon.rest);
        }
        already + mine
    }
}
