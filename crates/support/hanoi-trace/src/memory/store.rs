//! Keeps what each part has held, and since when.

use std::collections::HashSet;
use std::ops::Range;

use crate::json;
use crate::probe::Shape;

/// What a part holds at one time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub shape: Shape,
    /// Its value, or the name of its struct or its variant.
    pub text: String,
    /// The names of its fields, if they have names.
    pub names: Vec<String>,
    pub children: Vec<usize>,
    /// How many items or bytes it has beyond those that are recorded.
    pub left_out: usize,
    /// The addresses of a list's items, or of a text's bytes.
    pub bytes: Range<usize>,
    /// What a `Debug` that was written by hand makes of it. It may be empty.
    pub own_text: String,
    /// Whether code that has no probes may have changed it.
    pub is_old: bool,
}

/// One address, as one type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Place {
    /// An index into the types.
    type_number: Option<usize>,
    /// What it has held, each with the time at which that was seen.
    versions: Vec<(usize, Part)>,
}

/// All the values of a run. Its time counts the changes that have been seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    places: Vec<Place>,
    pub(crate) types: Vec<String>,
    now: usize,
    /// For each type, whether its values can hold more of their own kind.
    recursive: Vec<bool>,
}

impl Memory {
    /// Returns the time after the last change.
    pub fn now(&self) -> usize {
        self.now
    }

    /// Returns the number of a new place, which holds nothing yet.
    pub(crate) fn add_place(&mut self) -> usize {
        self.places.push(Place::default());
        self.places.len() - 1
    }

    pub(crate) fn set_type(&mut self, place: usize, type_number: usize) {
        self.places[place].type_number =
            Some(type_number).filter(|&known| known < self.types.len());
    }

    pub(crate) fn put(&mut self, place: usize, part: Part) {
        self.now += 1;
        self.places[place].versions.push((self.now, part));
    }

    /// Returns what a place holds at this `time`, and since when.
    pub(crate) fn get(&self, place: usize, time: usize) -> Option<&(usize, Part)> {
        let versions = &self.places.get(place)?.versions;
        versions[..versions.partition_point(|&(since, _)| since <= time)].last()
    }

    pub(super) fn type_name(&self, place: usize) -> &str {
        self.type_number(place).map_or("", |number| &self.types[number])
    }

    /// Returns whether the type of this place leads back to itself.
    pub(super) fn is_recursive(&self, place: usize) -> bool {
        self.type_number(place).is_some_and(|number| self.recursive[number])
    }

    /// Finds the types that lead back to themselves, once all parts have been put in.
    pub(crate) fn find_recursive_types(&mut self) {
        let inner = self.inner_types();
        self.recursive = (0..inner.len()).map(|start| leads_back(&inner, start)).collect();
    }

    fn type_number(&self, place: usize) -> Option<usize> {
        self.places.get(place)?.type_number
    }

    /// Returns for each type those that its values can hold.
    fn inner_types(&self) -> Vec<HashSet<usize>> {
        let mut inner = vec![HashSet::new(); self.types.len()];
        for place in &self.places {
            let Some(outer) = place.type_number else { continue };
            for (_, part) in &place.versions {
                // A list's items are of one type.
                let count = if part.shape == Shape::List { 1 } else { usize::MAX };
                let children = part.children.iter().take(count);
                inner[outer].extend(children.filter_map(|&child| self.type_number(child)));
            }
        }
        // An `Option<Box<Node>>` can hold a `Node`, even if the run has only had it empty.
        for (outer, name) in
            self.types.iter().enumerate().filter(|(_, name)| !name.contains("Weak<"))
        {
            let is_named = |&other: &usize| {
                let mut afters = name.split(&self.types[other]).skip(1);
                other != outer && afters.any(|after| after.starts_with(['>', ',', ']', ')', ';']))
            };
            inner[outer].extend((0..self.types.len()).filter(is_named));
        }
        inner
    }
}

fn leads_back(inner: &[HashSet<usize>], start: usize) -> bool {
    let mut reached = HashSet::new();
    let mut waiting = vec![start];
    while let Some(outer) = waiting.pop() {
        waiting.extend(inner[outer].iter().filter(|&&next| reached.insert(next)));
    }
    reached.contains(&start)
}

json!(struct Memory { places, types, now, recursive });
json!(struct Place { type_number, versions });
json!(struct Part { shape, text, names, children, left_out, bytes, own_text, is_old });
json!(
    enum Shape {
        Unknown,
        Cut,
        Plain,
        Char,
        Text,
        List,
        Set,
        Map,
        Tuple,
        Record,
        Variant,
        Nothing,
        Wrapper,
        Pointer,
        Weak,
    }
);
