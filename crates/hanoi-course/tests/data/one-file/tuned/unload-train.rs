//! # Unload the goods train
//!
//! A train is a linked list: either it has no wagons, or it has a first wagon with the rest of the
//! train coupled behind. Each wagon carries some crates, possibly none.
//!
//! A station orders `wanted` crates. Write the method `unload`, which takes crates from the wagons,
//! front first, until the order is filled or the train runs out. It returns how many it took.
//! Afterwards no empty wagon may be left anywhere in the train, not even one that arrived empty.
//! The other wagons keep their order.
//!
//! ```text
//! [2, 4, 0, 1]  unload(3)  returns 3 and leaves [3, 1]
//! [2, 1]        unload(9)  returns 3 and leaves []
//! [0, 5]        unload(0)  returns 0 and leaves [5]
//! ```
//!
//! Hint: Take what you can from the first wagon, and ask the rest of the train for what is missing,
//! even if that is nothing.
//!
//! Hint: To uncouple the first wagon, replace `self.first` with the link behind it. `Option::take`
//! moves a link out and leaves `None` in its place.

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Train {
    first: Option<Box<Wagon>>,
}

#[derive(Debug, Clone, PartialEq)]
struct Wagon {
    crates: u32,
    rest: Train,
}

impl Train {
    /// Takes up to `wanted` crates, front first, and uncouples every empty wagon.
    /// Returns the number of crates taken.
    pub fn unload(&mut self, wanted: u32) -> u32 {
        let Some(wagon) = &mut self.first else {
            return 0;
        };
        let here = wanted.min(wagon.crates);
        wagon.crates -= here;
        let behind = wagon.rest.unload(wanted - here);
        if wagon.crates == 0 {
            self.first = wagon.rest.first.take();
        }
        here + behind
    }
}

fn main() {
    fn couple(loads: &[u32]) -> Train {
        let mut train = Train::default();
        for &crates in loads.iter().rev() {
            train = Train { first: Some(Box::new(Wagon { crates, rest: train })) };
        }
        train
    }

    let timetable: [&[u32]; 10] = [
        &[],
        &[0],
        &[3],
        &[2, 1],
        &[0, 5],
        &[0, 0, 0],
        &[2, 4, 0, 1],
        &[1, 1, 1, 1, 1],
        &[3, 0, 0, 2, 0],
        &[1, 2, 0, 1, 3, 2],
    ];
    for loads in timetable {
        for wanted in 0..10 {
            let mut train = couple(loads);
            let taken = train.unload(wanted);
            println!("{loads:?}, order of {wanted}: {taken} taken, {train:?}");
        }
    }
}
