//! What holds at every step of every program. `.ci/gdb_test.py` compares their values with gdb's.

use std::fs;

use hanoi_scenes::{TracedPlace, Walkthrough};
use hanoi_trace::{Event, Kind, Replay, State, Trace};
use hanoi_walk::{Scene, Variable};

use crate::run::{programs, run_of, scenes};

fn has_old_value(scene: &Scene) -> bool {
    let mut variables =
        scene.frames.iter().flat_map(|frame| frame.arguments.iter().chain(&frame.locals));
    variables.any(|variable: &Variable| variable.remark.contains("old?"))
}

/// Where a statement is only a call, nothing happens between its return and the caller's next look.
/// So that look has to find what the memory has said. Returns how many values it has compared.
fn check_later_looks(name: &str, trace: &Trace, source: &hanoi_trace::Source) -> usize {
    let mut replay = Replay::new(trace, source);
    let mut is_statement = Vec::new();
    let mut is_just_back = false;
    let mut compared = 0;
    for event in &trace.events {
        let stack = replay.follow(event);
        match *event {
            Event::Enter { site, function, .. } => {
                let site = site.map(|site| source.piece(site));
                let is_its_call =
                    site.is_some_and(|site| site.callee() == Some(source.piece(function)));
                is_statement
                    .push(is_its_call && site.is_some_and(|site| site.is_in(Kind::Statement)));
            }
            Event::Line { piece, .. } if is_just_back && !source.piece(piece).is(Kind::Loop) => {
                for variable in stack.iter().flat_map(|stack| stack.running()) {
                    let is_known = variable
                        .before
                        .is_some_and(|before| !before.is_old(&mut Default::default()));
                    compared += usize::from(is_known);
                    assert!(!is_known || variable.state != State::Changed, "{name}: {variable:?}");
                }
            }
            _ => {}
        }
        is_just_back = matches!(event, Event::Leave { .. }) && is_statement.pop().unwrap();
    }
    compared
}

#[test]
#[ignore = "slow: traces each program"]
fn no_later_look_contradicts_a_value_and_few_are_old() {
    let mut count = 0;
    let mut steps = 0;
    let mut old = 0;
    let mut compared = 0;
    for file in fs::read_dir(programs()).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let run = run_of(&name);
        compared += check_later_looks(&name, &run.trace, &run.source);
        let walk = Walkthrough::new(&run, None);
        let scenes = scenes(&walk);
        count += 1;
        steps += scenes.len();
        old += scenes.iter().filter(|scene| has_old_value(scene)).count();
        let places = Vec::from_iter((0..scenes.len()).map(|index| TracedPlace::new(&walk, index)));
        assert!(hanoi_walk::page(&places, 0, usize::MAX).len() < 400_000, "{name}");
    }
    println!("{count} programs, {old} of {steps} steps with an old value, {compared} later looks");
    assert!(count >= 60 && compared >= 250 && old * 50 <= steps);
}
