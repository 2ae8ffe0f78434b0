// expect: fail at 26, 27: the wagon's crates are read after they have been set to zero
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
        let mut total = 0;
        if let Some(wagon) = self.first.as_mut() {
            if wagon.crates > wanted {
                wagon.crates -= wanted;
                total = wanted + wagon.rest.unload(0);
            } else {
                let missing = wanted - wagon.crates;
                wagon.crates = 0;
                total = wagon.crates + wagon.rest.unload(missing);
                self.first = wagon.rest.first.take();
            }
        }
        total
    }
}
