//! An author's file, and which of its parts goes where.

use std::ops::Range;

use hanoi_check::tutor::exchange::Refusal;

use super::marks::Mark;
use super::part::{self, Kind, Part};

/// A function whose name is this and then that of a `pub fn` says how to compare its outcomes.
const COMPARE: &str = "compare_";

pub struct Program {
    pub text: String,
    /// The attributes of the whole file, among which are its `//!` lines.
    pub attributes: Vec<syn::Attribute>,
    pub parts: Vec<Part>,
    pub marks: Vec<Mark>,
}

/// Some bytes of the file, and the text to put in their place.
pub type Change = (Range<usize>, String);

impl Program {
    pub fn read(text: &str) -> Result<Program, Refusal> {
        let file: syn::File = syn::parse_str(text).map_err(|error| {
            Refusal::new(error.span().start().line, error.to_string(), "write this in another way")
        })?;
        let program = Program {
            text: text.to_string(),
            parts: Part::all(&file),
            attributes: file.attrs,
            marks: Mark::all(text)?,
        };
        program.check()?;
        Ok(program)
    }

    fn check(&self) -> Result<(), Refusal> {
        let solution = self.solution();
        if let Some(module) =
            solution.iter().find(|part| matches!(part.kind, Kind::Other(syn::Item::Mod(_))))
        {
            let tip =
                "move its items to the top of the file, or into `main` if only that uses them";
            return Err(Refusal::new(module.line, "an exercise can't have a module", tip));
        }
        for mark in &self.marks {
            let mut functions = solution.iter().filter_map(|part| part.function());
            if !functions.any(|function| mark.is_inside(&part::bytes(&function.body))) {
                let problem =
                    "this task is not inside a `pub fn`, or inside a function that one uses";
                let tip = "mark lines in a function's body. To have students write a whole helper, \
                           declare it inside those lines";
                return Err(Refusal::new(mark.line, problem, tip));
            }
        }
        let asked = self.asked();
        if asked.is_empty() {
            let tip = "put `pub` before each function that students should write";
            return Err(Refusal::new(1, "the file has no `pub fn`", tip));
        }
        let is_idle = |part: &&Part| {
            let is_used = self.reached(|root| root.name == "main");
            part.name.starts_with(COMPARE)
                && !solution.contains(part)
                && !is_used.contains(part)
                && asked.iter().all(|function| self.comparison(function) != Some(part))
        };
        match self.parts.iter().find(is_idle) {
            Some(Part { line, name, .. }) => Err(Refusal::new(
                *line,
                format!("`{name}` belongs to no function that is asked for"),
                format!("name it like `{COMPARE}{}`, and put it outside any `impl`", asked[0].name),
            )),
            None => Ok(()),
        }
    }

    pub fn main(&self) -> Result<&Part, Refusal> {
        let tip = "add a `fn main()` that calls each `pub fn` with the inputs to test";
        self.function_named("main").ok_or(Refusal::new(1, "the file has no `main`", tip))
    }

    /// Returns the function that says how to compare the outcomes of `function`, if there is one.
    pub fn comparison(&self, function: &Part) -> Option<&Part> {
        self.function_named(&format!("{COMPARE}{}", function.name))
    }

    fn function_named(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.function().is_some() && part.path() == name)
    }

    /// Whether `part` is only there to make the test.
    fn is_for_test(&self, part: &Part) -> bool {
        let is_comparison = self.parts.iter().any(|other| self.comparison(other) == Some(part));
        let is_unit_test = ["cfg", "test"].iter().all(|word| part.words.contains(*word));
        part.path() == "main"
            || is_comparison
            || (is_unit_test && matches!(part.kind, Kind::Other(_)))
    }

    /// Returns all but `main`, the comparisons, and the functions and constants that only they use.
    pub fn solution(&self) -> Vec<&Part> {
        let used_by_main = self.reached(|part| part.path() == "main");
        self.reached(|part| match &part.kind {
            Kind::Function(function) => function.is_public && !self.is_for_test(part),
            // A table of the right answers must stay behind.
            Kind::Constant(_) if used_by_main.contains(&part) => self.is_for_students(part),
            _ => !self.is_for_test(part),
        })
    }

    /// Whether a `constant` is `pub`, or is named by the task or by a comparison.
    fn is_for_students(&self, constant: &Part) -> bool {
        let is_named =
            |attribute: &syn::Attribute| self.text[part::bytes(attribute)].contains(&constant.name);
        let mut comparisons = self.parts.iter().filter(|part| part.name.starts_with(COMPARE));
        constant.words.contains("pub")
            || self.attributes.iter().any(is_named)
            || comparisons.any(|comparison| comparison.words.contains(&constant.name))
    }

    /// Returns the functions that are asked for. Each comes after those that it uses, so that a
    /// mistake is met in the function that has it.
    pub fn asked(&self) -> Vec<&Part> {
        let used = |function: &Part| self.reached(|part| part == function);
        let is_marked = |part: &&Part| self.marks.iter().any(|mark| mark.is_inside(&part.bytes));
        let mut asked = self.solution();
        asked.retain(|part| part.is_public_function());
        asked.retain(|function| self.marks.is_empty() || used(function).iter().any(is_marked));
        asked.sort_by_key(|function| {
            used(function).iter().filter(|part| part.is_public_function()).count()
        });
        asked
    }

    /// Returns the parts for which `is_start` is true, and those that they lead to by name.
    pub fn reached(&self, is_start: impl Fn(&Part) -> bool) -> Vec<&Part> {
        let mut reached: Vec<&Part> = self.parts.iter().filter(|part| is_start(part)).collect();
        let mut done = 0;
        while let Some(&user) = reached.get(done) {
            for part in self.parts.iter().filter(|part| user.words.contains(&part.name)) {
                if !reached.contains(&part) && !self.is_for_test(part) {
                    reached.push(part);
                }
            }
            done += 1;
        }
        reached.sort_by_key(|part| part.bytes.start);
        reached
    }

    /// Returns these `bytes` of the file, with those of the `changes` that lie in them. Of two that
    /// overlap, only the first is made.
    pub fn changed(&self, bytes: Range<usize>, changes: &[Change]) -> String {
        let mut changes: Vec<&Change> = changes.iter().collect();
        changes.sort_by_key(|(place, _)| place.start);
        let mut text = String::new();
        let mut done = bytes.start;
        for (place, new) in changes {
            if done <= place.start && place.start < bytes.end && place.end <= bytes.end {
                text += &self.text[done..place.start];
                text += new;
                done = place.end;
            }
        }
        text + &self.text[done..bytes.end]
    }
}
