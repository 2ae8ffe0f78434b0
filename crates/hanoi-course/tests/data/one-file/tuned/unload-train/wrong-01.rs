// expect: fail at 22: the rest of the train is asked for the whole order again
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
        if let Some(mut wagon) = self.first.take() {
            let from_this = std::cmp::min(wagon.crates, wanted);
            wagon.crates -= from_this;
            let from_rest = wagon.rest.unload(wanted);
            if wagon.crates > 0 {
                self.first = Some(wagon);
            } else {
                self.first = wagon.rest.first;
            }
            from_this + from_rest
        } else {
            0
        }
    }
}
