// expect: fail at 30: uncoupling an empty wagon drops all the wagons behind it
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
        if self.first.is_none() {
            return 0;
        }
        let wagon = self.first.as_mut().unwrap();
        let mut got = 0;
        while got < wanted && wagon.crates > 0 {
            wagon.crates -= 1;
            got += 1;
        }
        got += wagon.rest.unload(wanted - got);
        if wagon.crates == 0 {
            self.first = None;
        }
        got
    }
}
