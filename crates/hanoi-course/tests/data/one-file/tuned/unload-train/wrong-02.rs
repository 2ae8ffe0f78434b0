// expect: fail at 24, 25: stops once the order is filled and leaves later empty wagons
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
        match &mut self.first {
            None => 0,
            Some(wagon) => {
                let mut taken = wanted.min(wagon.crates);
                wagon.crates -= taken;
                if taken < wanted {
                    taken += wagon.rest.unload(wanted - taken);
                }
                if wagon.crates == 0 {
                    self.first = wagon.rest.first.take();
                }
                taken
            }
        }
    }
}
