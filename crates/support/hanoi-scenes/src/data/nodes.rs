//! Turns linked nodes into a chain or a tree.

use std::collections::{HashMap, VecDeque};

use hanoi_trace::{Link, Node, Shape, Value};
use hanoi_walk::{Cell, Form, Role, Vertex};

use super::structures::{MAX_NODES, Structures};
use super::tables::cell_text;

/// The chains and the trees of one scene. Each node is drawn in the first that leads to it.
#[derive(Default)]
pub(super) struct Forest {
    trees: Vec<Tree>,
    /// For the id of each node, of its fields and of its empty links: its tree and its vertex.
    places: HashMap<usize, (usize, usize)>,
}

#[derive(Default)]
struct Tree {
    vertices: Vec<Vertex>,
    has_branches: bool,
}

impl Forest {
    /// Adds the nodes that `first` leads to. At the step before, the memory had this `time`, and the
    /// variables led to the structures `before`.
    pub fn add(&mut self, first: Value<'_>, before: &Structures<'_>, time: usize) {
        let mut tree = Tree::default();
        let mut waiting = VecDeque::from([(first, None, String::new(), false)]);
        while let Some((target, parent, key, is_new_link)) = waiting.pop_front() {
            let index = tree.vertices.len();
            let place = (self.trees.len(), index);
            let node = if parent.is_none() { Node::with_fields(target) } else { Node::of(target) };
            let mut cell = Cell::default();
            let role = match node {
                Some(node) if self.places.contains_key(&node.value.id()) => {
                    Role::Shared(node.value.id())
                }
                Some(node) if index < 2 * MAX_NODES => {
                    let earlier =
                        Node::with_fields(node.value.at(time)).filter(|_| before.has(node.value));
                    cell.text = cell_text(node.value);
                    cell.is_changed = is_new_link
                        || earlier
                            .as_ref()
                            .is_some_and(|earlier| cell_text(earlier.value) != cell.text);
                    self.places.insert(node.value.id(), place);
                    self.places.extend(node.own.iter().map(|(_, field)| (field.id(), place)));
                    tree.has_branches |= node.has_list || node.links.len() > 1;
                    // In an array of links of which some are empty, a link's index is its key.
                    let has_gaps = node.has_list
                        && node.links.len() > 2
                        && node.links.iter().any(|link| Node::of(link.target).is_none());
                    for (number, link) in node.links.iter().enumerate() {
                        let is_new = earlier
                            .as_ref()
                            .is_some_and(|earlier| !has_link(earlier, number, link));
                        let name =
                            if has_gaps { number.to_string() } else { link.name.to_string() };
                        let key = link.key.map_or(name, cell_text);
                        waiting.push_back((link.target, Some(index), key, is_new));
                    }
                    Role::Node(node.value.id())
                }
                None if !matches!(target.inner().shape(), Shape::Cut | Shape::Unknown) => {
                    let empty = target.inner();
                    cell.text =
                        if empty.shape() == Shape::Nothing { empty.text() } else { "empty" }
                            .to_string();
                    cell.is_changed = is_new_link;
                    self.places.entry(empty.id()).or_insert(place);
                    Role::Empty
                }
                _ => {
                    cell.text = "...".to_string();
                    Role::More
                }
            };
            tree.vertices.push(Vertex { role, cell, parent, key, names: Vec::new() });
        }
        self.trees.push(tree);
    }

    /// Returns the node or the empty link that `value` leads to, or the node whose field it is.
    pub fn vertex(&mut self, value: Value<'_>) -> Option<&mut Vertex> {
        let node = Node::of(value).map_or(value.inner(), |node| node.value);
        let referred = value.children().next().filter(|_| value.shape() == Shape::Pointer);
        let mut ids = [node, value].into_iter().chain(referred).map(Value::id);
        let &(tree, index) = ids.find_map(|id| self.places.get(&id))?;
        Some(&mut self.trees[tree].vertices[index])
    }

    /// Returns them in the order in which they were added.
    pub fn into_forms(self) -> impl Iterator<Item = Form> {
        self.trees.into_iter().map(|tree| match tree.has_branches {
            true => Form::Tree(tree.vertices),
            false => Form::Chain(tree.vertices),
        })
    }
}

/// Returns whether `node` has this `link`, which has this `number` in another state of that node.
fn has_link(node: &Node<'_>, number: usize, link: &Link<'_>) -> bool {
    let id = |link: &Link<'_>| Node::of(link.target).map(|node| node.value.id());
    node.links.iter().enumerate().any(|(place, own)| {
        if !node.has_list {
            return place == number && id(own) == id(link);
        }
        // A list that grows moves the nodes that lie in it.
        let is_at_same_place = own.key == link.key && (own.key.is_some() || place == number);
        id(own) == id(link) || (is_at_same_place && cell_text(own.target) == cell_text(link.target))
    })
}
