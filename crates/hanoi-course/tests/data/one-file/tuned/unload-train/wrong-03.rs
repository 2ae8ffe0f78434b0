// expect: fail at 19, 20, 25, 30: returns early when nothing is wanted; reports the whole order even when the train runs out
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
        if wanted == 0 {
            return 0;
        }
        if let Some(front) = &mut self.first {
            let still_wanted = wanted.saturating_sub(front.crates);
            front.crates = front.crates.saturating_sub(wanted);
            front.rest.unload(still_wanted);
            if front.crates == 0 {
                self.first = front.rest.first.take();
            }
        }
        wanted
    }
}
