// expect: pass
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    walk(train, true)
}

fn walk(train: &mut Option<Box<Wagon>>, starts_pair: bool) -> usize {
    let mut swapped = 0;
    if starts_pair && train.as_ref().is_some_and(|w| w.next.is_some()) {
        let mut front = train.take().unwrap();
        let mut back = front.next.take().unwrap();
        front.next = back.next.take();
        back.next = Some(front);
        *train = Some(back);
        swapped = 1;
    }
    match train {
        Some(wagon) => swapped + walk(&mut wagon.next, !starts_pair),
        None => 0,
    }
}
