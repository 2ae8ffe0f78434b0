//! Tries a take on every tower of rings 1 to 5, and then a place of every other ring on each.

use ex07::Tower;
use hanoi_check::tutor::{self, Exam};
use hanoi_check::{Mistake, Report};
use hanoi_towers::{BrokenRule, Ring};

hanoi_check::cap_memory!();

#[test]
fn tower_keeps_the_rule_and_loses_no_ring() {
    tutor::examine(|exam| {
        // Each bit of a number says whether one ring is there.
        let tower = |bits: u32| (1..=5).rev().filter(|size| bits >> (size - 1) & 1 == 1).collect();
        let mut towers: Vec<Vec<u32>> = (0..32).map(tower).collect();
        towers.sort_by_key(Vec::len);

        for sizes in &towers {
            check_take(exam, sizes)?;
        }
        for sizes in &towers {
            for size in (1..=5).filter(|size| !sizes.contains(size)) {
                check_place(exam, sizes, size)?;
            }
        }
        Ok(())
    });
}

fn check_take(exam: &mut Exam, sizes: &[u32]) -> Result<(), Report> {
    let (right, left, question) = match sizes {
        [] => (Err(BrokenRule::EmptyTower), sizes, "What is there to take from an empty tower?"),
        [rest @ .., top] => (Ok(Ring::new(*top)), rest, "Which end of the `Vec` is the top?"),
    };
    let mut tower = tower_of(sizes);
    let result = exam.call(format!("take_ring() on {sizes:?}"), || tower.take_ring());
    compare(result.map_err(|panic| panic.ask(question))?, right, question)?;
    holds(&tower, left, "Does your code take the ring off, or only look at it?")
}

fn check_place(exam: &mut Exam, sizes: &[u32], size: u32) -> Result<(), Report> {
    let (right, after) = match sizes.last() {
        Some(&top) if top < size => {
            (Err(BrokenRule::LargerOnSmaller { ring: Ring::new(size), top }), sizes.to_vec())
        }
        _ => (Ok(()), [sizes, &[size]].concat()),
    };
    let question = match sizes {
        [] => "An empty tower has no top ring to compare with. Which rings may go on it?",
        _ => "Which ring must the new one be compared with, and which of them has to be smaller?",
    };
    let mut tower = tower_of(sizes);
    let shown = format!("place_ring(ring {size}) on {sizes:?}");
    let result = exam.call(shown, || tower.place_ring(Ring::new(size)));
    compare(result.map_err(|panic| panic.ask(question))?, right, question)?;
    holds(&tower, &after, "Does the top ring stay while you compare? Where does the new one go?")
}

fn tower_of(sizes: &[u32]) -> Tower {
    Tower { rings: sizes.iter().map(|&size| Ring::new(size)).collect() }
}

fn compare<T: PartialEq + std::fmt::Debug>(
    yours: T,
    right: T,
    question: &str,
) -> Result<(), Report> {
    if yours == right {
        return Ok(());
    }
    let report = Report::new(Mistake::WrongValue, format!("it returns {yours:?}"));
    Err(report.fact(format!("It should return {right:?}.")).ask(question))
}

fn holds(tower: &Tower, right: &[u32], question: &str) -> Result<(), Report> {
    let sizes: Vec<u32> = tower.rings.iter().map(Ring::size).collect();
    if sizes == right {
        return Ok(());
    }
    let headline = format!("afterwards the tower holds {sizes:?}, and not {right:?}");
    Err(Report::new(Mistake::TowerState, headline).ask(question))
}
