//! Tries a take on every tower of rings 1 to 5, and then a place of every other ring on each.
//! Then it tries tall towers of seeded sizes.

use std::fmt::Debug;

use ex07::Tower;
use hanoi_check::tutor::{self, Exam};
use hanoi_check::{Mistake, Report};
use hanoi_towers::{BrokenRule, Ring};

hanoi_check::cap_memory!();

#[test]
fn tower_keeps_the_rule_and_loses_no_ring() {
    tutor::examine(|exam| {
        let mut towers: Vec<Vec<u32>> = vec![Vec::new()];
        for size in (1..=5).rev() {
            for below in towers.clone() {
                towers.push([below, vec![size]].concat());
            }
        }
        towers.sort_by_key(|sizes| (sizes.len(), sizes.clone()));

        for sizes in &towers {
            check_take(exam, sizes)?;
        }
        for sizes in &towers {
            for size in (1..=5).filter(|size| !sizes.contains(size)) {
                check_place(exam, sizes, size)?;
            }
        }
        let mut random = tutor::seeded();
        for height in 1..=12 {
            let mut sizes: Vec<u32> = (0..=height).map(|_| random.u32(1..)).collect();
            sizes.sort_by(|one, other| other.cmp(one));
            check_take(exam, &sizes)?;
            for held in [0, height - 1, height] {
                let mut others = sizes.clone();
                let size = others.remove(held);
                check_place(exam, &others, size)?;
            }
        }
        Ok(())
    });
}

fn check_take(exam: &mut Exam, sizes: &[u32]) -> Result<(), Report> {
    let (right, after) = match sizes {
        [] => (Err(BrokenRule::EmptyTower), sizes),
        [rest @ .., top] => (Ok(Ring::new(*top)), rest),
    };
    check(exam, "take_ring()", sizes, Tower::take_ring, right, after)
}

fn check_place(exam: &mut Exam, sizes: &[u32], size: u32) -> Result<(), Report> {
    let (right, after) = match sizes.last() {
        Some(&top) if top < size => {
            (Err(BrokenRule::LargerOnSmaller { ring: Ring::new(size), top }), sizes.to_vec())
        }
        _ => (Ok(()), [sizes, &[size]].concat()),
    };
    let place = |tower: &mut Tower| tower.place_ring(Ring::new(size));
    check(exam, &format!("place_ring(ring {size})"), sizes, place, right, &after)
}

/// Runs `method` on a tower that holds `before`. It must return `right`, and leave `after`.
fn check<T: PartialEq + Debug>(
    exam: &mut Exam,
    shown: &str,
    before: &[u32],
    method: impl FnOnce(&mut Tower) -> T,
    right: T,
    after: &[u32],
) -> Result<(), Report> {
    let mut tower = Tower { rings: before.iter().map(|&size| Ring::new(size)).collect() };
    let run = || (method(&mut tower), tower);
    exam.check(before.len() as u32, format!("{shown} on {before:?}"), run, |(result, tower)| {
        let sizes: Vec<u32> = tower.rings.iter().map(Ring::size).collect();
        if result != right {
            let headline = format!("it returns {result:?}, and not {right:?}");
            Err(Report::new(Mistake::WrongValue, headline).ask("What does the rule say here?"))
        } else if sizes != after {
            let headline = format!("afterwards the tower holds {sizes:?}, and not {after:?}");
            Err(Report::new(Mistake::TowerState, headline).ask("Which lines change `rings`?"))
        } else {
            Ok(())
        }
    })
}
