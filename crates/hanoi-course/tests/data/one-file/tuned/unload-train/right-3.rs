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
        let missing = self.fill_order(wanted);
        *self = without_empty(std::mem::take(self));
        wanted - missing
    }

    fn fill_order(&mut self, missing: u32) -> u32 {
        match self.first.as_mut() {
            Some(wagon) if missing > 0 => {
                let n = missing.min(wagon.crates);
                wagon.crates -= n;
                wagon.rest.fill_order(missing - n)
            }
            _ => missing,
        }
    }
}

fn without_empty(train: Train) -> Train {
    let Some(wagon) = train.first else {
        return Train::default();
    };
    let Wagon { crates, rest } = *wagon;
    let rest = without_empty(rest);
    if crates == 0 {
        return rest;
    }
    Train {
        first: Some(Box::new(Wagon { crates, rest })),
    }
}
