//! The walkthrough as one web page. Every step is worked out here, and the page only shows them.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use crate::place::Direction::{Back, Forward};
use crate::place::Place;
use crate::scene::{Drawing, Frame, SourceLine};

/// A page of more steps than this would be slow to open.
pub const MAX_PAGE_STEPS: usize = 2000;

/// Of a deeper stack, a page has the outermost call and the innermost ones.
const MAX_FRAMES: usize = 66;

/// Returns the page that has these `steps`. There must be at least one.
pub fn page<P: Place>(steps: &[P]) -> String {
    let first = steps[0];
    let mut numbering = Numbering {
        source: first.source(),
        indexes: steps.iter().copied().zip(0..).collect(),
        pictures: Vec::new(),
        styles: BTreeSet::new(),
    };
    let data = json!({
        "steps": steps.iter().map(|&step| numbering.describe(step)).collect::<Vec<Value>>(),
        "source": numbering.source.iter().map(|line| json!([line.number, line.code])).collect::<Vec<Value>>(),
        "legend": first.legend(),
        "pictures": numbering.pictures,
        "mistake": first.mistake().and_then(|place| numbering.indexes.get(&place)),
        "hasMoves": first.move_count() > 0,
    });
    let style = include_str!("page.css").to_string() + &String::from_iter(numbering.styles);
    include_str!("page.html")
        .replace("{{style}}", &style)
        .replace("{{script}}", include_str!("page.js"))
        // So that nothing in the data can end the script that holds it.
        .replace("{{data}}", &data.to_string().replace('<', "\\u003c"))
}

/// Lets steps refer to each other, and to pictures, by number.
struct Numbering<P> {
    source: Vec<SourceLine>,
    indexes: HashMap<P, usize>,
    pictures: Vec<String>,
    styles: BTreeSet<&'static str>,
}

impl<P: Place> Numbering<P> {
    fn describe(&mut self, step: P) -> Value {
        let scene = step.scene();
        let mut pictures = Vec::new();
        for (caption, picture) in scene.pictures {
            pictures.push(json!([caption, self.picture(&*picture)]));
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

    fn picture(&mut self, picture: &dyn Drawing) -> usize {
        let html = picture.html();
        self.styles.insert(picture.css());
        self.pictures.iter().position(|known| *known == html).unwrap_or_else(|| {
            self.pictures.push(html);
            self.pictures.len() - 1
        })
    }
}
