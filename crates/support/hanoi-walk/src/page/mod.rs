//! The walkthrough as one web page. Every step is worked out here, and the page only shows them.

mod data;

use std::collections::{BTreeSet, HashMap};

use hanoi_cli::text::shortened;
use serde_json::{Value, json};

use crate::data::{Figure, lay_out, paths};
use crate::frame::{Frame, Variable};
use crate::markup::escaped;
use crate::place::Direction::{Back, Forward};
use crate::place::Place;
use crate::question::{QuizArgument, REWRITES};
use crate::run::{Run, SourceLine};
use crate::tokens::{Token, tokens};
use crate::tree::{COLOURS, TreeCall};

/// Of a deeper stack, a page has the outermost call and the innermost ones.
const MAX_FRAMES: usize = 66;

/// This many of the innermost calls have their values whole. In the others, they are cut.
const WHOLE_FRAMES: usize = 12;
const CUT_VALUE: usize = 100;

/// Returns the page that has these `steps`, and opens at the one with the index `start`.
///
/// When its data reach `max_bytes`, it leaps to that step, to the mistake and to the last step.
pub fn page<P: Place>(steps: &[P], start: usize, max_bytes: usize) -> String {
    let first = steps[0];
    let run = first.run();
    let indexes: HashMap<P, usize> = steps.iter().copied().zip(0..).collect();
    let mistake = first.mistake().and_then(|place| indexes.get(&place).copied());
    let lines = run.source.iter().zip(tokens(&run.source));
    let source: Value = lines.map(|(line, tokens)| source_line(line, &tokens)).collect();
    let prints = json!(run.prints);
    let bytes = as_script(&source).len() + as_script(&prints).len();
    let mut parts =
        Parts { run: &run, indexes, known: HashMap::new(), styles: BTreeSet::new(), bytes };

    let always: BTreeSet<usize> = mistake.into_iter().chain([start, steps.len() - 1]).collect();
    let mut always: Vec<(usize, Value)> =
        always.into_iter().map(|index| (index, parts.step(steps[index]))).collect();
    let mut shown: Vec<Value> = Vec::new();
    let mut calls: Vec<Value> = Vec::new();
    while shown.is_empty() || (shown.len() < steps.len() && parts.bytes < max_bytes) {
        let step = parts.step(steps[shown.len()]);
        let made = step["tree"][1].as_u64().unwrap_or(0) as usize;
        calls.extend(run.calls[calls.len()..made].iter().map(|call| parts.call(call)));
        shown.push(step);
    }
    let in_a_row = shown.len();
    always.retain(|&(index, _)| index >= in_a_row);
    let on_page = |index: usize| {
        let leap = always.iter().position(|&(other, _)| other == index);
        leap.map_or(index, |leap| in_a_row + leap)
    };
    shown.extend(always.iter().map(|(_, step)| step.clone()));

    let mut known: Vec<(String, usize)> = parts.known.into_iter().collect();
    known.sort_by_key(|&(_, number)| number);
    let known: Vec<String> = known.into_iter().map(|(part, _)| part).collect();
    let data = json!({
        "steps": shown,
        "inARow": in_a_row,
        "allSteps": steps.len(),
        "source": source,
        "legend": run.legend,
        "prints": prints,
        "calls": calls,
        "colours": COLOURS,
        "start": on_page(start),
        "mistake": mistake.map(on_page),
        "rewrites": REWRITES,
        "hasMoves": first.move_count() > 0,
    });
    let data = format!(r#"{{"parts":[{}],{}"#, known.join(","), &as_script(&data)[1..]);
    let style = include_str!("page.css").to_string() + &String::from_iter(parts.styles);
    let script = [
        include_str!("panes.js"),
        include_str!("source.js"),
        include_str!("memory.js"),
        include_str!("tree.js"),
        include_str!("answers.js"),
        include_str!("page.js"),
    ];
    // From the last hole to the first, so that no text of the user's is taken for a hole.
    include_str!("page.html")
        .replacen("{{script}}", &script.join("\n"), 1)
        .replacen("{{data}}", &data, 1)
        .replacen("{{style}}", &style, 1)
        .replacen("{{title}}", &escaped(&run.name), 1)
}

/// Each token is given by its kind, and by its length as a script counts that.
fn source_line(line: &SourceLine, tokens: &[Token]) -> Value {
    let tokens = tokens.iter().map(|(kind, text)| json!([kind, text.encode_utf16().count()]));
    json!([line.number, line.code, Value::from_iter(tokens)])
}

/// Returns JSON in which nothing can end the script that holds it.
fn as_script(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// Writes the steps. What many of them have, such as a picture or a frame, is written only once.
struct Parts<'a, P> {
    run: &'a Run,
    indexes: HashMap<P, usize>,
    /// Each such part as JSON, with the number by which the steps name it.
    known: HashMap<String, usize>,
    styles: BTreeSet<&'static str>,
    /// The size of all that has been written.
    bytes: usize,
}

impl<P: Place> Parts<'_, P> {
    fn number(&mut self, part: Value) -> usize {
        let count = self.known.len();
        *self.known.entry(as_script(&part)).or_insert_with_key(|text| {
            self.bytes += text.len() + 1;
            count
        })
    }

    fn counted(&mut self, value: Value) -> Value {
        self.bytes += as_script(&value).len() + 1;
        value
    }

    fn call(&mut self, call: &TreeCall) -> Value {
        self.counted(json!([
            call.label,
            call.result,
            call.parent,
            call.repeats,
            call.is_counted,
            call.changes
        ]))
    }

    fn step(&mut self, step: P) -> Value {
        let scene = step.scene();
        let mut pictures = Vec::new();
        for (caption, picture) in &scene.pictures {
            self.styles.insert(picture.css());
            pictures.push(json!([caption, self.number(json!(picture.html()))]));
        }
        let memory = self.memory(&scene.figures);
        let hidden = scene.frames.len().saturating_sub(MAX_FRAMES - 1);
        let mut frames = Vec::new();
        for (depth, frame) in scene.frames.iter().enumerate() {
            if hidden < 2 || depth == 0 || depth > hidden {
                frames.push(self.frame(frame, scene.frames.len() - depth <= WHOLE_FRAMES));
            } else if depth == hidden {
                frames.push(self.number(json!({ "state": format!("... {hidden} more calls") })));
            }
        }
        let values = scene.values.iter().map(|value| json!([value.name, value.lines.join("\n")]));
        let values: Vec<usize> = values.map(|value| self.number(value)).collect();
        let argument = |one: &QuizArgument| json!([one.name, one.spellings, one.is_asked]);
        let question = scene.question.map(|asked| {
            self.number(json!({
                "text": asked.text,
                "answer": asked.answer,
                "name": asked.function,
                "given": Value::from_iter(asked.arguments.iter().map(argument)),
                "spellings": asked.spellings,
                "takesZ": asked.takes_z(),
            }))
        });
        let narration = self.number(json!(scene.narration));
        let index = |target: P| self.indexes.get(&target);
        self.counted(json!({
            "title": scene.title,
            "narration": narration,
            "number": step.number(),
            "line": scene.line,
            "starts": scene.starts_line,
            "pictures": pictures,
            "memory": memory,
            "frames": frames,
            "strings": values,
            "printed": scene.printed,
            "tree": scene.in_tree.map(|place| json!([place.running, place.made, place.has_returned])),
            "move": scene.move_number.map(|number| number.to_string()),
            "question": question,
            "over": [index(step.step_over(Back)), index(step.step_over(Forward))],
            "out": [index(step.step_out(Back)), index(step.step_out(Forward))],
        }))
    }

    fn memory(&mut self, figures: &[Figure]) -> usize {
        let canvas = lay_out(figures, data::COLUMNS, data::ROWS);
        let rows: Vec<usize> =
            data::rows(&canvas).into_iter().map(|row| self.number(row)).collect();
        let paths = self.number(json!(paths(&canvas)));
        let focus = canvas.focus().map(|index| [canvas.items[index].x, canvas.items[index].y]);
        self.number(json!({
            "size": [canvas.width(), canvas.height()],
            "rows": rows,
            "paths": paths,
            "focus": focus,
        }))
    }

    fn frame(&mut self, frame: &Frame, is_whole: bool) -> usize {
        let mut variable = |variable: &Variable| {
            let value = variable.value.as_ref().map(|value| shortened(value, CUT_VALUE));
            let whole = variable.whole.as_ref().or(variable.value.as_ref());
            let whole = whole.filter(|&whole| is_whole && Some(whole) != value.as_ref());
            let whole = whole.map(|whole| self.number(json!(whole)));
            self.number(json!([
                variable.name,
                value,
                variable.remark,
                variable.is_changed,
                whole,
                variable.brief
            ]))
        };
        let given: Vec<usize> = frame.arguments.iter().map(&mut variable).collect();
        let locals: Vec<usize> = frame.locals.iter().map(&mut variable).collect();
        let state = format!("{}, at line {}", frame.state, self.run.source[frame.line].number);
        self.number(json!({
            "name": frame.function,
            "given": given,
            "locals": locals,
            "state": state,
            "expression": frame.expression,
        }))
    }
}
