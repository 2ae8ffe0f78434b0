//! Directly computed steps against the two lecture functions, and against published figures.

use hanoi_towers::{Peg, Puzzle};
use hanoi_viz::{Picture, Step};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every pair of pegs, with 0 to 8 disks.
fn small_puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for disks in 0..=8 {
        for from in Peg::ALL {
            puzzles.extend(Peg::ALL.into_iter().flat_map(|to| Puzzle::new(disks, from, to)));
        }
    }
    assert_eq!(puzzles.len(), 9 * 6);
    puzzles
}

fn moves(puzzle: Puzzle) -> impl Iterator<Item = Step> {
    (1..).map_while(move |number| Step::at(puzzle, number))
}

#[test]
fn moves_are_the_lines_of_lesson_1() {
    for puzzle in small_puzzles() {
        let [fr, to, h] = [puzzle.from(), puzzle.to(), puzzle.spare()].map(Peg::number);
        let text: String =
            moves(puzzle).map(|step| format!("{}\n", step.last_move().unwrap())).collect();
        assert_eq!(text, hanoi_string::hanoi(puzzle.disks(), fr, to, h));
    }
}

#[test]
fn moves_are_the_takes_and_places_of_lesson_2() {
    use hanoi_towers::Tower;
    use hanoi_towers::support::observer::{Event, observe};

    for puzzle in small_puzzles() {
        let mut towers = [Tower::with_rings(puzzle.disks()), Tower::new(), Tower::new()];
        let (sender, seen) = std::sync::mpsc::channel();
        let _observing = observe(towers.each_ref(), move |event| sender.send(event).unwrap());
        let [src, spr, dst] = &mut towers;
        hanoi_towers::hanoi(puzzle.disks(), src, spr, dst).unwrap();

        let pegs = [puzzle.from(), puzzle.spare(), puzzle.to()];
        let tower_on = |peg: Peg| pegs.iter().position(|&other| other == peg);
        let events = moves(puzzle).flat_map(|step| {
            let (size, last) = (step.disk().unwrap(), step.last_move().unwrap());
            let take = Event::Take { tower: tower_on(last.from), size: Some(size) };
            [take, Event::Place { tower: tower_on(last.to), size }]
        });
        assert_eq!(Vec::from_iter(seen.try_iter()), events.collect::<Vec<Event>>());
    }
}

#[test]
fn moving_disks_are_oeis_a001511() {
    let puzzle = Puzzle::new(5, Peg::Left, Peg::Right).unwrap();
    let disks: String = moves(puzzle).map(|step| step.disk().unwrap().to_string()).collect();
    assert_eq!(disks, "1213121412131215121312141213121");
}

#[test]
fn replay_is_legal_and_reaches_each_position_and_then_the_goal() {
    for puzzle in small_puzzles() {
        let mut position = puzzle.start();
        assert_eq!(Step::at(puzzle, 0).unwrap().position(), &position);
        for step in moves(puzzle) {
            assert_eq!(position.apply(step.last_move().unwrap()).ok(), step.disk());
            assert_eq!(&position, step.position());
        }
        assert_eq!(position.pegs(), vec![puzzle.to(); puzzle.disks() as usize]);
        assert_eq!(moves(puzzle).count(), (1 << puzzle.disks()) - 1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), ..ProptestConfig::default() })]

    #[test]
    fn any_move_of_64_disks_leads_from_the_position_before_it(number in 1..=u64::MAX) {
        let puzzle = Puzzle::new(64, Peg::Left, Peg::Right).unwrap();
        let mut position = Step::at(puzzle, number - 1).unwrap().position().clone();
        let step = Step::at(puzzle, number).unwrap();
        prop_assert_eq!(position.apply(step.last_move().unwrap()), Ok(number.trailing_zeros() + 1));
        prop_assert_eq!(&position, step.position());
    }
}

#[test]
fn wide_peg_names_stand_under_their_poles() {
    let names = ["甲", "乙", "丙"].map(String::from);
    let picture = |disks: u32| {
        let start = Puzzle::new(disks, Peg::Left, Peg::Right).unwrap().start();
        Picture::new(start.towers()).peg_names(&names)
    };
    let mut terminal = vt100::Parser::new(10, 80, 0);
    terminal.process(picture(2).to_string().replace('\n', "\r\n").as_bytes());
    let cell = |row: u16, column: u16| terminal.screen().cell(row, column).unwrap().contents();
    assert_eq!([3, 10, 17].map(|column| cell(0, column)), ["│"; 3]);
    // A wide letter takes the pole's column and the one before it.
    assert_eq!([2, 9, 16].map(|column| cell(3, column)), ["甲", "乙", "丙"]);

    let mixed = picture(30).peg_names(&["甲".into(), "b".into(), "c".into()]).to_string();
    assert!(mixed.starts_with("甲 │") && mixed.ends_with("\nb  │\nc  │"), "{mixed}");
}
