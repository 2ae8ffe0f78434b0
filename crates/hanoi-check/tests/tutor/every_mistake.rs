//! Generates every program with one wrong place, and checks the name that each is given.
//!
//! The programs run on an interpreter of their own, which shares nothing with the tutor's template.
//! Two programs tie if they do the same on every input, and then both their names are due.

use std::collections::{BTreeSet, HashMap};

use hanoi_check::Report;
use hanoi_check::tutor::{Exam, PEG_ORDERS};
use hanoi_towers::Tower;
use pretty_assertions::assert_eq;

use crate::names;

/// Pegs are written `f`, `t` and `h` for the parameters, and as digits for constants.
/// In `order`, `1` and `2` are the calls and `m` is the move between them.
#[derive(Clone, Debug)]
struct Program {
    /// The size at which it stops, and the pegs of the move that it makes there, if any.
    base: Option<(u32, String)>,
    /// The base case has `<=`, and not `==`.
    or_less: bool,
    /// It starts with `if n == 0 { return }`.
    skips_zero: bool,
    /// A call is made only for at least this many disks.
    guards: [u32; 2],
    smaller: [Smaller; 2],
    calls: [String; 2],
    middle: String,
    order: String,
}

impl Program {
    fn right(base: Option<(u32, &str)>, guard: u32) -> Program {
        Program {
            base: base.map(|(size, pegs)| (size, pegs.into())),
            guards: [guard; 2],
            smaller: [|n| n.checked_sub(1); 2],
            or_less: false,
            skips_zero: false,
            calls: ["fht".into(), "htf".into()],
            middle: "ft".into(),
            order: "1m2".into(),
        }
    }

    /// Returns `None` if `n` goes below zero. `moves` then has the moves made until then.
    fn run(&self, n: u32, pegs: [u8; 3], moves: &mut Vec<(u8, u8)>) -> Option<()> {
        let value = |name: u8| {
            b"fth".iter().position(|&it| it == name).map_or_else(|| name - b'0', |at| pegs[at])
        };
        let values = |names: &str| names.bytes().map(value).collect::<Vec<u8>>();
        if self.skips_zero && n == 0 {
            return Some(());
        }
        let is_reached = |(size, _): &&(u32, String)| n == *size || self.or_less && n < *size;
        if let Some((_, names)) = self.base.as_ref().filter(is_reached) {
            moves.extend(values(names).chunks(2).map(|pair| (pair[0], pair[1])));
            return Some(());
        }
        for step in self.order.chars() {
            match "12".find(step) {
                None => moves.push((values(&self.middle)[0], values(&self.middle)[1])),
                Some(call) if n >= self.guards[call] => {
                    let pegs = values(&self.calls[call]).try_into().unwrap();
                    self.run(self.smaller[call](n)?, pegs, moves)?;
                }
                Some(_) => {}
            }
        }
        Some(())
    }

    fn moves(&self, n: u32, pegs: [u8; 3]) -> Option<Vec<(u8, u8)>> {
        let mut moves = Vec::new();
        self.run(n, pegs, &mut moves).map(|()| moves)
    }

    fn behaviour(&self) -> Behaviour {
        (1..=6).flat_map(|n| PEG_ORDERS.map(|pegs| self.moves(n, pegs))).collect()
    }

    fn examine_as_text(&self) -> Result<(), Report> {
        Exam::default().check_text("hanoi", &|n, fr, to, h| {
            let moves = self.moves(n, [fr, to, h]).unwrap_or_else(|| underflow());
            moves.iter().map(|(from, to)| format!("{from} --> {to}\n")).collect()
        })
    }

    fn examine_on_towers(&self) -> Result<(), Report> {
        Exam::default().check_towers("hanoi", &|n, src, spr, dst| {
            let towers: [&mut Tower; 3] = [src, spr, dst];
            let mut moves = Vec::new();
            let ending = self.run(n, [0, 2, 1], &mut moves);
            for (from, to) in moves {
                let ring = towers[usize::from(from)].take_ring()?;
                towers[usize::from(to)].place_ring(ring)?;
            }
            ending.ok_or_else(|| underflow())
        })
    }
}

type Smaller = fn(u32) -> Option<u32>;
type Behaviour = Vec<Option<Vec<(u8, u8)>>>;
type Mutants = Vec<(&'static str, Program)>;

fn underflow() -> ! {
    panic!("attempt to subtract with overflow")
}

/// Every word of `length` letters from `alphabet`.
fn words(alphabet: &str, length: usize, repeats: bool) -> Vec<String> {
    let longer = |words: Vec<String>, _| {
        let mut longer = Vec::new();
        for word in words {
            let letters = alphabet.chars().filter(|&letter| repeats || !word.contains(letter));
            longer.extend(letters.map(|letter| format!("{word}{letter}")));
        }
        longer
    };
    (0..length).fold(vec![String::new()], longer)
}

fn mutate(right: &Program, change: impl FnOnce(&mut Program)) -> Program {
    let mut program = right.clone();
    change(&mut program);
    program
}

/// Wrong pegs in one place, and steps that are dropped or out of order.
fn peg_and_order_mistakes(right: &Program, alphabet: &str) -> Mutants {
    let mut all = Mutants::new();
    let wrong_pairs = || words(alphabet, 2, true).into_iter().filter(|pair| pair != "ft");
    if let Some((1, _)) = right.base {
        for pair in wrong_pairs() {
            all.push(("base-case", mutate(right, |it| it.base = Some((1, pair)))));
        }
    }
    all.extend(wrong_pairs().map(|pair| ("middle-move", mutate(right, |it| it.middle = pair))));
    for (call, name) in ["first-call", "second-call"].into_iter().enumerate() {
        // The compiler refuses the same `&mut Tower` twice in one call.
        for pegs in words(alphabet, 3, alphabet != "fth") {
            if pegs != right.calls[call] {
                all.push((name, mutate(right, |it| it.calls[call] = pegs)));
            }
        }
    }
    for (length, name) in [(1, "missing-step"), (2, "missing-step"), (3, "step-order")] {
        let orders = words("1m2", length, false).into_iter().filter(|order| order != "1m2");
        all.extend(orders.map(|order| (name, mutate(right, |it| it.order = order))));
    }
    all
}

/// A wrong number of disks in one call, and a base case at the wrong size or with no move.
fn size_mistakes(right: &Program) -> Mutants {
    let mut all = Mutants::new();
    for (call, name) in ["first-call", "second-call"].into_iter().enumerate() {
        let wrong: [Smaller; 4] =
            [|n| n.checked_sub(2), |n| n.checked_sub(3), |n| Some(n / 2), |_| Some(1)];
        // With a base case at 0, the last would overflow this process's stack.
        let count = if matches!(right.base, Some((0, _))) { 3 } else { 4 };
        all.extend(
            wrong[..count]
                .iter()
                .map(|&wrong| (name, mutate(right, |it| it.smaller[call] = wrong))),
        );
    }
    let sizes: Vec<Program> = match right.base.clone() {
        Some((right_size, pegs)) => (0..=3)
            .filter(|&size| size != right_size)
            .map(|size| mutate(right, |it| it.base = Some((size, pegs.clone()))))
            .collect(),
        None => [[1, 1], [1, 2], [2, 1], [3, 2], [2, 3], [3, 3], [4, 4]]
            .map(|guards| mutate(right, |it| it.guards = guards))
            .into(),
    };
    all.extend(sizes.into_iter().map(|program| ("base-case", program)));
    if let Some((1, _)) = right.base {
        all.push(("base-case", mutate(right, |it| it.base = Some((1, String::new())))));
    }
    all
}

fn right_forms() -> [Program; 3] {
    [Program::right(Some((1, "ft")), 0), Program::right(Some((0, "")), 0), Program::right(None, 2)]
}

/// Checks every mutant of every right form, and returns how many there were.
fn check_all(alphabet: &str, examine: fn(&Program) -> Result<(), Report>) -> usize {
    let mut mutants = Mutants::new();
    for right in right_forms() {
        assert_eq!(names(&examine(&right)), [""; 0]);
        mutants.extend(peg_and_order_mistakes(&right, alphabet));
        mutants.extend(size_mistakes(&right));
    }
    // These differ from the forms above only when a call goes to the wrong size.
    let [base_at_one, base_at_zero, guarded] = right_forms();
    mutants.extend(size_mistakes(&mutate(&base_at_zero, |it| it.or_less = true)));
    mutants.extend(size_mistakes(&mutate(&base_at_one, |it| it.or_less = true)));
    mutants.extend(size_mistakes(&mutate(&base_at_one, |it| it.skips_zero = true)));
    mutants.extend(size_mistakes(&mutate(&guarded, |it| it.skips_zero = true)));
    let right = base_at_one.behaviour();
    mutants.retain(|(_, program)| program.behaviour() != right);

    let mut ties: HashMap<Behaviour, BTreeSet<String>> = HashMap::new();
    let calls_swapped = mutate(&right_forms()[0], |it| it.calls.reverse());
    ties.insert(calls_swapped.behaviour(), ["first-call".into(), "second-call".into()].into());
    for (name, program) in &mutants {
        ties.entry(program.behaviour()).or_default().insert(name.to_string());
    }

    for (_, program) in &mutants {
        let behaviour = program.behaviour();
        let first_wrong = behaviour.iter().zip(&right).find(|(its, right)| its != right);
        let given: BTreeSet<String> = names(&examine(program)).into_iter().collect();
        let runs_past_zero = first_wrong.expect("every mutant is wrong").0.is_none();
        if runs_past_zero && ties[&behaviour].len() > 1 && given.len() == 1 {
            assert_eq!(given, ["endless-recursion".to_string()].into(), "{program:?}");
        } else {
            assert_eq!(given, ties[&behaviour], "{program:?}");
        }
    }
    mutants.len()
}

#[test]
fn lecture_1_has_514_mistakes_of_pegs_and_order_and_lecture_2_has_32() {
    let [base_at_one, _, guarded] = right_forms();
    assert_eq!(peg_and_order_mistakes(&base_at_one, "fth123").len(), 514);
    assert_eq!(peg_and_order_mistakes(&guarded, "fth").len(), 32);
}

#[test]
fn every_single_mistake_in_a_string_recursion_is_named() {
    assert_eq!(check_all("fth123", Program::examine_as_text), 1552);
}

#[test]
fn every_single_mistake_in_a_recursion_on_towers_is_named() {
    assert_eq!(check_all("fth", Program::examine_on_towers), 184);
}

#[test]
fn both_calls_wrong_on_towers_are_both_named() {
    let right = Program::right(None, 2);
    let wrong = |call: usize| {
        words("fth", 3, false)
            .into_iter()
            .filter(move |it| *it != Program::right(None, 2).calls[call])
    };
    for first in wrong(0) {
        for second in wrong(1) {
            let program = mutate(&right, |it| it.calls = [first.clone(), second]);
            let given = names(&program.examine_on_towers());
            assert!(given.windows(2).any(|it| it == ["first-call", "second-call"]), "{program:?}");
        }
    }
}
