// expect: fail at 22: a wagon that holds exactly what is wanted stays coupled though empty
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
        let Some(wagon) = self.first.as_deref_mut() else {
            return 0;
        };
        if wagon.crates >= wanted {
            wagon.crates -= wanted;
            wagon.rest.unload(0);
            return wanted;
        }
        let crates = wagon.crates;
        self.first = wagon.rest.first.take();
        crates + self.unload(wanted - crates)
    }
}
