//! The walkthrough as one web page. Every step is worked out here, and the page only shows them.

use std::collections::HashMap;
use std::{io, iter};

use hanoi_towers::Puzzle;
use serde_json::{Value, json};

use super::{file, svg};
use crate::Picture;
use crate::app::walk::Direction::{Back, Forward};
use crate::app::walk::{Frame, Lesson, Place, SourceLine, Stepper};

/// How many steps a page holds. That is enough for every line of eight disks.
pub const MAX_STEPS: usize = 2000;

/// Of a deeper stack, a page has the outermost call and the innermost ones.
const MAX_FRAMES: usize = 66;

/// Returns a lesson's page. It steps over the calls at `depth`. With `at`, it has only that move.
pub(crate) fn lesson(
    lesson: Lesson,
    puzzle: Puzzle,
    depth: u32,
    at: Option<u64>,
) -> io::Result<String> {
    page(Stepper::at_move(lesson, puzzle, at.unwrap_or(0)), |step| match depth {
        _ if at.is_some() => step,
        0 => step.far_end(Forward),
        _ if step.stack().len() >= depth as usize => step.step_over(Forward),
        _ => step.step_in(Forward),
    })
}

/// Returns the page that has `first`, and each `next` place until that stays the same.
///
/// # Errors
///
/// If those are more than [`MAX_STEPS`].
pub fn page<P: Place>(first: P, next: impl Fn(P) -> P) -> io::Result<String> {
    let later = |&step: &P| Some(next(step)).filter(|&later| later != step);
    let steps: Vec<P> = iter::successors(Some(first), later).take(MAX_STEPS + 1).collect();
    if steps.len() > MAX_STEPS {
        return Err(file::too_big("a web page", MAX_STEPS as u64));
    }
    let mut book = Book {
        source: first.source(),
        indexes: steps.iter().copied().zip(0..).collect(),
        pictures: HashMap::new(),
        drawings: Vec::new(),
    };
    let data = json!({
        "steps": steps.into_iter().map(|step| book.describe(step)).collect::<Vec<Value>>(),
        "source": book.source.iter().map(|line| json!([line.number, line.code])).collect::<Vec<Value>>(),
        "legend": first.legend(),
        "pictures": book.drawings,
        "mistake": first.mistake().and_then(|place| book.indexes.get(&place)),
        "hasMoves": first.move_count() > 0,
    });
    Ok(include_str!("page.html")
        .replace("{{style}}", include_str!("page.css"))
        .replace("{{script}}", include_str!("page.js"))
        // So that nothing in the data can end the script that holds it.
        .replace("{{data}}", &data.to_string().replace('<', "\\u003c")))
}

/// Lets steps refer to each other, and to pictures, by number.
struct Book<P> {
    source: Vec<SourceLine>,
    indexes: HashMap<P, usize>,
    pictures: HashMap<Picture, usize>,
    drawings: Vec<String>,
}

impl<P: Place> Book<P> {
    fn describe(&mut self, step: P) -> Value {
        let scene = step.scene();
        let mut pictures = Vec::new();
        for (caption, picture) in scene.pictures {
            pictures.push(json!([caption, self.picture(picture)]));
        }
        let frame = |frame: &Frame| {
            json!([
                frame.call,
                format!("{}, at line {}", frame.state, self.source[frame.line].number)
            ])
        };
        let mut frames: Vec<Value> = scene.frames.iter().map(frame).collect();
        if frames.len() > MAX_FRAMES {
            let hidden = frames.len() - MAX_FRAMES + 1;
            frames.splice(1..=hidden, [json!([format!("... {hidden} more calls"), ""])]);
        }
        let values = scene.values.iter().map(|value| json!([value.name, value.lines.join("\n")]));
        let index = |target: P| self.indexes.get(&target);
        json!({
            "title": scene.title,
            "narration": scene.narration,
            "line": scene.line,
            "pictures": pictures,
            "frames": frames,
            "strings": values.collect::<Vec<Value>>(),
            "move": scene.move_number.map(|number| number.to_string()),
            "question": scene.question.map(|asked| {
                json!({ "text": asked.text, "answer": asked.answer, "digits": asked.digits })
            }),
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
