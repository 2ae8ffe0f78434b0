//! The walkthrough as one web page. Every step is worked out here, and the page only shows them.

use std::collections::HashMap;
use std::{io, iter};

use hanoi_towers::Puzzle;
use serde_json::{Value, json};

use super::svg;
use crate::Picture;
use crate::walk::Direction::{Back, Forward};
use crate::walk::{Lesson, Phase, Scene, Stepper, Text};

/// Enough for every line of eight disks.
const MAX_STEPS: usize = 2000;

/// How many characters of one of lesson 1's strings are shown.
const LITERAL_WIDTH: usize = 68;

const PAGE: &str = include_str!("page.html");

/// Returns the page. It steps over the calls at `depth`. With `at`, it has only that move's step.
pub(crate) fn page(
    lesson: Lesson,
    puzzle: Puzzle,
    depth: u32,
    at: Option<u64>,
) -> io::Result<String> {
    let next = |&step: &Stepper| {
        let next = match depth {
            _ if at.is_some() => step,
            0 => step.far_end(Forward),
            _ if step.stack().len() >= depth as usize => step.step_over(Forward),
            _ => step.step_in(Forward),
        };
        (next != step).then_some(next)
    };
    let first = Stepper::at_move(lesson, puzzle, at.unwrap_or(0));
    let steps: Vec<Stepper> = iter::successors(Some(first), next).take(MAX_STEPS + 1).collect();
    if steps.len() > MAX_STEPS {
        return Err(super::too_big("a web page", MAX_STEPS as u64));
    }

    let mut book = Book { indexes: steps.iter().copied().zip(0..).collect(), ..Book::default() };
    let steps: Vec<Value> = steps.into_iter().map(|step| book.describe(step)).collect();
    let data = json!({ "source": lesson.source(), "steps": steps, "pictures": book.drawings });
    // So that nothing in the data can end the script that holds it.
    Ok(PAGE.replace("{{data}}", &data.to_string().replace('<', "\\u003c")))
}

/// Lets steps refer to each other, and to pictures, by number.
#[derive(Default)]
struct Book {
    indexes: HashMap<Stepper, usize>,
    pictures: HashMap<Picture, usize>,
    drawings: Vec<String>,
}

impl Book {
    fn describe(&mut self, step: Stepper) -> Value {
        let scene = Scene::at(step);
        let pictures: Vec<Value> = scene
            .pictures
            .into_iter()
            .map(|(label, it)| json!([label, self.picture(it)]))
            .collect();
        let frames: Vec<Value> =
            scene.frames.iter().map(|it| json!([it.call, it.state, it.line])).collect();
        let string =
            |(name, text): &(&str, Text)| json!([name, text.size(), text.literal(LITERAL_WIDTH)]);
        let index = |target: Stepper| self.indexes.get(&target);
        json!({
            "title": scene.title,
            "narration": scene.narration,
            "line": scene.line,
            "pictures": pictures,
            "frames": frames,
            "strings": scene.strings.iter().map(string).collect::<Vec<Value>>(),
            "move": (step.phase == Phase::Move).then(|| step.call().own_move().to_string()),
            "over": [index(step.step_over(Back)), index(step.step_over(Forward))],
            "out": [index(step.step_out(Back)), index(step.step_out(Forward))],
        })
    }

    fn picture(&mut self, picture: Picture) -> usize {
        *self.pictures.entry(picture).or_insert_with_key(|picture| {
            self.drawings.push(svg::element(picture));
            self.drawings.len() - 1
        })
    }
}
