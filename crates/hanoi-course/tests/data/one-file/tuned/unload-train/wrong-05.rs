// expect: fail at 36, 37, 38, 41, 42: after uncoupling, the clean-up skips the wagon that moved up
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
        let taken = self.take_crates(wanted);
        self.remove_empty();
        taken
    }

    fn take_crates(&mut self, wanted: u32) -> u32 {
        match &mut self.first {
            None => 0,
            Some(w) => {
                let n = w.crates.min(wanted);
                w.crates -= n;
                n + w.rest.take_crates(wanted - n)
            }
        }
    }

    fn remove_empty(&mut self) {
        if let Some(w) = &mut self.first {
            if w.crates == 0 {
                self.first = w.rest.first.take();
            }
        }
        if let Some(w) = &mut self.first {
            w.rest.remove_empty();
        }
    }
}
