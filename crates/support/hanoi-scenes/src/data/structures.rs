//! Finds the structures that the variables of a step lead to.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use hanoi_trace::{Node, Shape, Value, Variable};

/// Structures are looked for this many fields deep, as in `self.board.rows`.
const MAX_FIELDS: usize = 3;

/// A variable leads to at most this many nodes that are drawn or folded.
pub(super) const MAX_NODES: usize = 2000;

/// A list, a set, a map, a text, or the first node of a chain or a tree.
pub(crate) struct Structure<'a> {
    /// The outermost variable that has it.
    pub title: String,
    pub value: Value<'a>,
    pub is_node: bool,
    /// The depths of the outermost call that leads to it, and of the innermost.
    pub depths: [usize; 2],
    /// Whether a variable has a slice of it.
    pub is_sliced: bool,
}

#[derive(Default)]
pub(crate) struct Structures<'a> {
    /// In the order of their variables, from the outermost call on.
    pub all: Vec<Structure<'a>>,
    /// The ids of the tables, of their rows and of the nodes, each with the index of its structure.
    homes: HashMap<usize, usize>,
    /// The lists and the texts in which a slice can lie.
    rows: Vec<Value<'a>>,
    /// The first nodes that have turned out to lie in another structure.
    absorbed: HashSet<usize>,
}

impl<'a> Structures<'a> {
    /// `calls` has the variables of each call, the outermost first. A `result` has just been returned.
    pub fn new(calls: &[Vec<Variable<'a>>], result: Option<Value<'a>>) -> Structures<'a> {
        let mut found = Structures::default();
        for (depth, variables) in calls.iter().enumerate() {
            for variable in variables.iter().filter(|variable| variable.label().is_none()) {
                if let Some(value) = variable.value {
                    found.search(variable.binding.name(), value, depth, MAX_FIELDS);
                }
            }
        }
        if let Some(result) = result {
            found.search("result", result, calls.len() - 1, MAX_FIELDS);
        }
        found.all.retain(|structure| !found.absorbed.contains(&structure.value.id()));
        found
    }

    /// Returns whether this table, this row or this node is in one of the structures.
    pub fn has(&self, value: Value<'_>) -> bool {
        self.homes.contains_key(&value.id())
    }

    /// Returns the list or the text of which `value` is a slice, and which items or bytes it has.
    pub fn around(&self, value: Value<'_>) -> Option<(Value<'a>, Range<usize>)> {
        let slice = value.inner();
        self.rows.iter().find_map(|&row| Some((row, range_in(row, slice)?)))
    }

    /// Returns which items `value` has of a longer list, or which bytes of a longer text.
    pub fn range_of(&self, value: Value<'_>) -> Option<Range<usize>> {
        self.around(value)
            .map(|(row, range)| Some(range).filter(|range| range.len() < length(row)))?
    }

    fn search(&mut self, title: &str, value: Value<'a>, depth: usize, fields: usize) {
        let inner = value.inner();
        let has_nodes = || inner.children().next().and_then(Node::of).is_some();
        match (Node::of(value), inner.shape()) {
            (Some(node), _) => self.add_nodes(title, node.value, depth),
            (_, Shape::List) if has_nodes() => {
                for (index, item) in inner.children().enumerate() {
                    self.search(&format!("{title}[{index}]"), item, depth, 0);
                }
            }
            (_, Shape::List | Shape::Set | Shape::Map | Shape::Text) => {
                self.add_table(title, inner, depth)
            }
            // What an iterator has left is no structure of the program's own.
            _ if inner.type_name().contains("::iter::") || inner.type_name().contains("Iter<") => {}
            (_, Shape::Record | Shape::Variant | Shape::Tuple) if fields > 0 => {
                for (number, (name, field)) in inner.fields().enumerate() {
                    let title = match name {
                        "" if inner.children().len() == 1 => title.to_string(),
                        "" => format!("{title}.{number}"),
                        _ => format!("{title}.{name}"),
                    };
                    self.search(&title, field, depth, fields - 1);
                }
            }
            _ => {}
        }
    }

    /// Returns whether `value` is known. If so, it notes that the call at this `depth` leads to it.
    fn is_known(&mut self, value: Value<'_>, depth: usize) -> bool {
        let Some(&home) = self.homes.get(&value.id()) else { return false };
        self.all[home].depths[1] = depth;
        true
    }

    fn add(&mut self, title: &str, value: Value<'a>, is_node: bool, depth: usize) {
        self.homes.insert(value.id(), self.all.len());
        let title = title.to_string();
        self.all.push(Structure { title, value, is_node, depths: [depth; 2], is_sliced: false });
    }

    fn add_table(&mut self, title: &str, table: Value<'a>, depth: usize) {
        if self.is_known(table, depth) {
            return;
        }
        // A slice that lies past the limit of the look at its owner has to be drawn by itself.
        let around =
            self.around(table).filter(|(row, range)| range.start <= length(*row) - row.left_out());
        if let Some((row, range)) = around {
            self.is_known(row, depth);
            self.all[self.homes[&row.id()]].is_sliced |= range.len() < length(row);
            return;
        }
        self.add(title, table, false, depth);
        self.rows.push(table);
        let is_row = |row: &Value<'_>| matches!(row.shape(), Shape::List | Shape::Set);
        for row in table.children().map(Value::inner).filter(is_row) {
            self.homes.entry(row.id()).or_insert(self.all.len() - 1);
            self.rows.push(row);
        }
    }

    fn add_nodes(&mut self, title: &str, first: Value<'a>, depth: usize) {
        if self.is_known(first, depth) {
            return;
        }
        self.add(title, first, true, depth);
        let own = self.all.len() - 1;
        let mut waiting = VecDeque::from([first]);
        for _ in 0..MAX_NODES {
            let Some(node) = waiting.pop_front() else { return };
            let links = Node::with_fields(node).into_iter().flat_map(|node| node.links);
            for next in links.filter_map(|link| Node::of(link.target)) {
                let id = next.value.id();
                match self.homes.get(&id) {
                    None => {
                        self.homes.insert(id, own);
                        waiting.push_back(next.value);
                    }
                    Some(&home) if home != own && self.all[home].value.id() == id => {
                        self.absorbed.insert(id);
                    }
                    Some(_) => {}
                }
            }
        }
    }
}

/// Returns how many items a list has, or how many bytes a text.
fn length(row: Value<'_>) -> usize {
    row.children().len() + row.text().len() + row.left_out()
}

fn range_in(row: Value<'_>, slice: Value<'_>) -> Option<Range<usize>> {
    let (all, part) = (row.bytes(), slice.bytes());
    let each = all.len().checked_div(length(row)).filter(|&each| each > 0)?;
    // Only a slice can lie in another list. An array in a list of arrays is one of its items.
    let is_slice = slice.type_name() == "str" || slice.type_name().starts_with('[');
    let is_alike = is_slice && row.shape() == slice.shape() && part.len() == each * length(slice);
    let is_inside = all.start <= part.start && part.end <= all.end;
    (is_alike && is_inside).then(|| (part.start - all.start) / each..(part.end - all.start) / each)
}
