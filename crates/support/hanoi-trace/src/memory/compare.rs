//! Says whether two values are equal, and where they differ.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::text::{Style, written};
use super::value::Value;
use crate::probe::{MAX_NESTING, MAX_PARTS, Shape};

/// A place at which two values differ.
#[derive(Debug)]
pub struct Difference<'a> {
    /// The way there as Rust writes it, such as `.left.key` or `[2]`. It is empty for the whole.
    pub path: String,
    /// What the first value has there, if anything.
    pub first: Option<Value<'a>>,
    /// What the second has there.
    pub second: Option<Value<'a>>,
}

/// Returns the first places at which two values are seen to differ, up to `most` of them.
pub fn differences<'a>(first: Value<'a>, second: Value<'a>, most: usize) -> Vec<Difference<'a>> {
    let mut search = Search { found: Vec::new(), most, compared: HashSet::new() };
    search.compare(Some(first), Some(second), 0);
    search.found
}

/// Says what the variable `name` holds `now`. If that takes more than `width` bytes, it gives only
/// the first part that differs from `before`, as in `grid[1][2]='*'`.
pub fn change(name: &str, before: Option<Value<'_>>, now: Value<'_>, width: usize) -> String {
    let whole = written(now, Style::Outline, width);
    let is_short = whole.len() <= width && !whole.ends_with("...");
    let found =
        before.filter(|_| !is_short).map_or(Vec::new(), |before| differences(before, now, 2));
    let more = if found.len() > 1 { " and more" } else { "" };
    match found.first() {
        Some(Difference { path, second: Some(part), .. }) if !path.is_empty() => {
            format!("{name}{path}={}{more}", written(*part, Style::Outline, width))
        }
        Some(Difference { path, second: None, .. }) => format!("{name} without {path}{more}"),
        _ => format!("{name}={whole}"),
    }
}

/// Two values are equal unless they are seen to differ.
impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_look(*other) || differences(*self, *other, 1).is_empty()
    }
}

/// Returns a number that equal values share. A value that is not known whole has none, and neither
/// has a ring.
pub fn fingerprint(value: Value<'_>) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    let mut waiting = vec![value];
    for _ in 0..2 * MAX_PARTS {
        let Some(value) = waiting.pop() else { return Some(hasher.finish()) };
        let part = value.part();
        let is_unseen = matches!(part.shape, Shape::Unknown | Shape::Cut | Shape::Weak);
        if is_unseen || part.is_old || part.left_out > 0 {
            return None;
        }
        (part.shape, &part.text, part.children.len()).hash(&mut hasher);
        if matches!(part.shape, Shape::Map | Shape::Set) {
            waiting.extend(value.entries().into_iter().flat_map(|(key, value)| [key, value]));
        } else {
            waiting.extend(value.children());
        }
    }
    None
}

struct Search<'a> {
    found: Vec<Difference<'a>>,
    most: usize,
    /// The pairs of pointers that have been followed.
    compared: HashSet<(usize, usize)>,
}

impl<'a> Search<'a> {
    fn compare(&mut self, first: Option<Value<'a>>, second: Option<Value<'a>>, depth: usize) {
        if self.found.len() == self.most || depth > MAX_NESTING {
            return;
        }
        let (Some(one), Some(other)) = (first.map(Value::target), second.map(Value::target)) else {
            self.found.push(Difference { path: String::new(), first, second });
            return;
        };
        let is_unseen = |value: Value<'_>| matches!(value.shape(), Shape::Unknown | Shape::Cut);
        let is_pointer = first.is_some_and(|first| first.shape() == Shape::Pointer);
        if is_unseen(one)
            || is_unseen(other)
            || (is_pointer && !self.compared.insert((one.id(), other.id())))
        {
            return;
        }
        let length = |value: Value<'_>| value.children().len() + value.left_out();
        let has_all = one.left_out() == 0 && other.left_out() == 0;
        // The fields of an iterator, or of another of std's types, would mean nothing to a reader.
        let is_opaque = one.shape() != Shape::List
            && !one.part().own_text.is_empty()
            && ["core::", "alloc::", "std::"]
                .iter()
                .any(|start| one.type_name().starts_with(start));
        match one.shape() {
            _ if is_opaque && one.part().own_text != other.part().own_text => {
                self.found.push(Difference { path: String::new(), first, second });
            }
            _ if one.text() != other.text() || (!has_all && length(one) != length(other)) => {
                self.found.push(Difference { path: String::new(), first, second });
            }
            Shape::Map | Shape::Set if has_all => self.compare_entries(one, other, depth),
            Shape::Map | Shape::Set => {}
            shape => {
                let counts = [one, other].map(|value| value.children().len());
                let count =
                    if has_all { counts[0].max(counts[1]) } else { counts[0].min(counts[1]) };
                let mut ones = one.children();
                let mut others = other.children();
                for index in 0..count {
                    let step = || match one.fields().nth(index) {
                        _ if shape == Shape::List => format!("[{index}]"),
                        _ if shape == Shape::Wrapper => String::new(),
                        Some((name, _)) if !name.is_empty() => format!(".{name}"),
                        _ => format!(".{index}"),
                    };
                    self.compare_inside(ones.next(), others.next(), depth, &step);
                }
            }
        }
    }

    fn compare_entries(&mut self, one: Value<'a>, other: Value<'a>, depth: usize) {
        let mut others: HashMap<Option<u64>, Value<'a>> = HashMap::new();
        others.extend(other.entries().into_iter().map(|(key, value)| (fingerprint(key), value)));
        for (key, value) in one.entries() {
            let same = others.remove(&fingerprint(key));
            self.compare_inside(Some(value), same, depth, &|| format!("[{key}]"));
        }
        for (key, value) in other.entries() {
            if others.contains_key(&fingerprint(key)) {
                self.compare_inside(None, Some(value), depth, &|| format!("[{key}]"));
            }
        }
    }

    /// Compares two parts, to which `step` leads from the values that hold them.
    fn compare_inside(
        &mut self,
        first: Option<Value<'a>>,
        second: Option<Value<'a>>,
        depth: usize,
        step: &dyn Fn() -> String,
    ) {
        let known = self.found.len();
        self.compare(first, second, depth + 1);
        for difference in &mut self.found[known..] {
            difference.path.insert_str(0, &step());
        }
    }
}
