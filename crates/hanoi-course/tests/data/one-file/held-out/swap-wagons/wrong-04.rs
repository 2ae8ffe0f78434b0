// expect: fail at 12, 13: pairs the wagons from the back of the train
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    if length(train) % 2 == 1 {
        return swap_pairs(&mut train.as_mut().unwrap().next);
    }
    if let Some(mut first) = train.take() {
        let mut second = first.next.take().unwrap();
        let pairs = swap_pairs(&mut second.next);
        first.next = second.next.take();
        second.next = Some(first);
        *train = Some(second);
        pairs + 1
    } else {
        0
    }
}

fn length(train: &Option<Box<Wagon>>) -> usize {
    match train {
        Some(wagon) => 1 + length(&wagon.next),
        None => 0,
    }
}
