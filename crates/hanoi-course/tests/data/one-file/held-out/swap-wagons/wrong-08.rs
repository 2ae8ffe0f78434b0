// expect: fail at 17: a wagon without a partner counts as a pair
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    match train.take() {
        None => 0,
        Some(mut one) => match one.next.take() {
            None => {
                *train = Some(one);
                1
            }
            Some(mut two) => {
                let n = swap_pairs(&mut two.next);
                one.next = two.next.take();
                two.next = Some(one);
                *train = Some(two);
                n + 1
            }
        },
    }
}
