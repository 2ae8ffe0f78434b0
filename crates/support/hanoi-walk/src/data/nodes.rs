//! Lays out a chain from left to right, and a tree from the top down.

use std::collections::VecDeque;

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Ink, Item, Shape, Stroke, StrokeKind};
use super::figure::{Cell, Hold, Role, Vertex};
use super::fold::kept;
use super::table::GAP;

/// The columns of an arrow in a chain.
const ARROW: usize = 3;

/// The columns between two nodes of a tree.
const SPACE: usize = 2;

/// The columns to the left of a tree, for a name.
const MARGIN: usize = 4;

/// Of a node with more links than this, folded branches that are neighbours become one.
const FEW_LINKS: usize = 3;

/// A tree is drawn with the first of these numbers of nodes that fits.
const NODE_COUNTS: [usize; 6] = [63, 31, 22, 15, 10, 5];

/// `shared` has the numbers of the nodes to which an arrow leads from another place.
pub(super) fn chain(vertices: &[Vertex], shared: &[usize], width: usize) -> Canvas {
    let item_of = |vertex: &Vertex| item(vertex, shared);
    let widths: Vec<usize> = vertices.iter().map(|vertex| item_of(vertex).width + ARROW).collect();
    let focus: Vec<usize> =
        (0..vertices.len()).filter(|&index| is_focus(&vertices[index])).collect();
    let mut canvas = Canvas::default();
    let mut names = Vec::new();
    let mut last: Option<Item> = None;
    for index in kept(&widths, &focus, width + ARROW, GAP.len() + ARROW) {
        let vertex = index.map(|index| &vertices[index]);
        let mut item = vertex.map_or(Item::label(0, 0, GAP, Ink::Faint), item_of);
        item.x = last.as_ref().map_or(0, |last| last.right() + ARROW);
        item.y = 1;
        if let Some(from) = last {
            let kind = match vertex.map(|vertex| vertex.role) {
                Some(Role::Shared(node)) => StrokeKind::Shared(node),
                _ => StrokeKind::Arrow,
            };
            canvas.strokes.push(Stroke { from, to: item.clone(), kind });
        }
        if let Some(vertex) = vertex {
            names.extend(
                tag(vertex, shared).map(|tag| Item::label_at(item.middle(), 0, &tag, Ink::Tag)),
            );
            names.push(Item::label_at(item.middle(), 2, &vertex.names.join(","), Ink::Name));
        }
        canvas.items.push(item.clone());
        last = Some(item);
    }
    names.into_iter().filter(|name| name.width > 0).for_each(|name| canvas.add_below(name));
    canvas
}

pub(super) fn tree(vertices: &[Vertex], shared: &[usize], width: usize) -> Canvas {
    let nearest = nearest_first(vertices);
    let mut canvas = Canvas::default();
    for count in NODE_COUNTS {
        canvas = whole_tree(&folded(vertices, &nearest, count), shared);
        // The names don't count, since they come and go.
        if canvas.items.iter().all(|item| item.cell().is_none() || item.right() <= width) {
            break;
        }
    }
    canvas
}

fn is_focus(vertex: &Vertex) -> bool {
    vertex.cell.hold == Hold::Pointed || vertex.cell.is_changed
}

fn is_node(vertex: &Vertex) -> bool {
    matches!(vertex.role, Role::Node(_))
}

/// Returns the tag by which a terminal names a shared node.
fn tag(vertex: &Vertex, shared: &[usize]) -> Option<String> {
    let Role::Node(number) = vertex.role else { return None };
    Some(format!("#{}", shared.iter().position(|&other| other == number)? + 1))
}

/// Returns what is drawn for a vertex, in the corner of the canvas.
fn item(vertex: &Vertex, shared: &[usize]) -> Item {
    let cell = &vertex.cell;
    match vertex.role {
        Role::Node(number) => Item {
            x: 0,
            y: 0,
            width: cell.text.width() + 2,
            shape: Shape::Node(cell.clone(), number),
        },
        Role::Shared(number) => {
            let tag = tag(&Vertex { role: Role::Node(number), ..vertex.clone() }, shared);
            Item::label(0, 0, &format!("to {}", tag.unwrap_or_default()), Ink::Tag)
        }
        _ if cell.hold == Hold::Pointed => {
            Item::label(0, 0, &format!(" {} ", cell.text), Ink::Empty)
        }
        Role::Empty | Role::More => Item::label(0, 0, &cell.text, Ink::Faint),
    }
}

fn children(vertices: &[Vertex]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); vertices.len()];
    for (index, vertex) in vertices.iter().enumerate() {
        vertex.parent.into_iter().for_each(|parent| children[parent].push(index));
    }
    children
}

/// Returns the nodes in the order of their distance from the running call, or else from the root.
fn nearest_first(vertices: &[Vertex]) -> Vec<usize> {
    let children = children(vertices);
    let mut waiting: VecDeque<usize> =
        (0..vertices.len()).filter(|&index| is_focus(&vertices[index])).collect();
    waiting.push_back(0);
    let mut is_reached = vec![false; vertices.len()];
    let mut nearest = Vec::new();
    while let Some(index) = waiting.pop_front() {
        if !std::mem::replace(&mut is_reached[index], true) {
            nearest.push(index);
            waiting.extend(children[index].iter().chain(&vertices[index].parent));
        }
    }
    nearest.retain(|&index| is_node(&vertices[index]));
    nearest
}

/// Returns the tree with about `count` of the `nearest` nodes, and the way to them. Each other
/// branch becomes one vertex, which counts its nodes.
fn folded(vertices: &[Vertex], nearest: &[usize], count: usize) -> Vec<Vertex> {
    let mut is_kept = vec![false; vertices.len()];
    nearest.iter().take(count).for_each(|&index| is_kept[index] = true);
    let mut sizes: Vec<usize> =
        vertices.iter().map(|vertex| usize::from(is_node(vertex))).collect();
    for (index, vertex) in vertices.iter().enumerate().rev() {
        if let Some(parent) = vertex.parent {
            is_kept[parent] |= is_kept[index];
            sizes[parent] += sizes[index];
        }
    }
    let mut kept: Vec<Vertex> = Vec::new();
    let mut new_indexes = vec![0; vertices.len()];
    let children = children(vertices);
    let mut in_last_fold = 0;
    for (index, vertex) in vertices.iter().enumerate() {
        if vertex.parent.is_some_and(|parent| !is_kept[parent]) {
            continue;
        }
        let is_crowded = vertex.parent.is_some_and(|parent| children[parent].len() > FEW_LINKS);
        let mut vertex =
            Vertex { parent: vertex.parent.map(|old| new_indexes[old]), ..vertex.clone() };
        if is_kept[index] || !is_node(&vertex) {
            in_last_fold = 0;
        } else {
            if is_crowded
                && in_last_fold > 0
                && kept.last().is_some_and(|last| last.parent == vertex.parent)
            {
                kept.pop();
            } else {
                in_last_fold = 0;
            }
            in_last_fold += sizes[index];
            vertex.role = Role::More;
            vertex.key.clear();
            vertex.cell = Cell { text: format!("+{in_last_fold}"), ..Cell::default() };
        }
        new_indexes[index] = kept.len();
        kept.push(vertex);
    }
    kept
}

fn whole_tree(vertices: &[Vertex], shared: &[usize]) -> Canvas {
    let children = children(vertices);
    let mut items: Vec<Item> = vertices.iter().map(|vertex| item(vertex, shared)).collect();
    // A leaf's empty links take no room, nor do those among many. Beside an only child, one takes little.
    let is_empty = |index: usize| vertices[index].role == Role::Empty;
    let mut widths = vec![0; vertices.len()];
    let mut below = vec![0; vertices.len()];
    for index in (0..vertices.len()).rev() {
        if !children[index].iter().all(|&child| is_empty(child)) {
            below[index] = children[index].iter().map(|&child| widths[child]).sum();
        }
        let own =
            if is_empty(index) { 1 } else { items[index].width.max(vertices[index].key.width()) };
        let is_among_many =
            vertices[index].parent.is_some_and(|parent| children[parent].len() > FEW_LINKS);
        widths[index] =
            if is_empty(index) && is_among_many { 0 } else { below[index].max(own + SPACE) };
    }
    let mut lefts = vec![0; vertices.len()];
    for index in 0..vertices.len() {
        let mut next = lefts[index] + (widths[index] - below[index]) / 2;
        for &child in &children[index] {
            lefts[child] = next;
            next += widths[child];
            items[child].y = items[index].y + 2;
        }
    }
    // A node stands midway between its first link and its last.
    let mut middles: Vec<usize> =
        (0..vertices.len()).map(|index| MARGIN + lefts[index] + widths[index] / 2).collect();
    for index in (0..vertices.len()).rev() {
        if let (Some(&first), Some(&last), 1..) =
            (children[index].first(), children[index].last(), below[index])
        {
            let half = (items[index].width + SPACE) / 2;
            let start = MARGIN + lefts[index];
            middles[index] = ((middles[first] + middles[last]) / 2)
                .min(start + widths[index] - half)
                .max(start + half);
        } else {
            for (place, &child) in children[index].iter().enumerate().take(FEW_LINKS) {
                middles[child] = (middles[index] + 2 * SPACE * place)
                    .saturating_sub(SPACE * (children[index].len().min(FEW_LINKS) - 1));
            }
        }
    }
    for (item, middle) in items.iter_mut().zip(middles) {
        item.x = middle.saturating_sub(item.width / 2);
    }
    draw(vertices, &items, shared)
}

/// Draws the vertices, of which each has its place in `items`.
fn draw(vertices: &[Vertex], items: &[Item], shared: &[usize]) -> Canvas {
    let mut canvas = Canvas::default();
    let mut is_on_the_way: Vec<bool> =
        vertices.iter().map(|vertex| vertex.cell.hold == Hold::Pointed).collect();
    for (index, vertex) in vertices.iter().enumerate().rev() {
        if let Some(parent) = vertex.parent {
            is_on_the_way[parent] |= is_on_the_way[index];
        }
    }
    let all = vertices.iter().zip(items).zip(is_on_the_way);
    let drawn = all.filter(|((vertex, _), _)| vertex.role != Role::Empty || is_focus(vertex));
    for ((vertex, item), is_strong) in drawn.clone() {
        let mut item = item.clone();
        while vertex.role == Role::Empty && !canvas.has_room_for(&item) {
            item.y += 1;
        }
        if let Some(from) = vertex.parent.map(|parent| items[parent].clone()) {
            let kind = match vertex.role {
                Role::Shared(node) => StrokeKind::Shared(node),
                _ => StrokeKind::Branch { is_strong },
            };
            canvas.strokes.push(Stroke { from, to: item.clone(), kind });
        }
        if !vertex.key.is_empty() {
            canvas.items.push(Item::label_at(item.middle(), item.y - 1, &vertex.key, Ink::Title));
        }
        canvas.items.push(item);
    }
    for ((vertex, item), _) in drawn {
        for (text, ink) in [
            (vertex.names.join(","), Ink::Name),
            (tag(vertex, shared).unwrap_or_default(), Ink::Tag),
        ] {
            let right = Item::label(item.right() + 1, item.y, &text, ink);
            let left = Item::label(item.x.saturating_sub(right.width + 1), item.y, &text, ink);
            match [right, left].into_iter().find(|beside| canvas.has_room_for(beside)) {
                _ if text.is_empty() => {}
                Some(beside) => canvas.items.push(beside),
                None => canvas.add_below(Item::label_at(item.middle(), item.y + 1, &text, ink)),
            }
        }
    }
    canvas
}
