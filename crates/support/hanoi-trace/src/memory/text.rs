//! Writes a value as text.

use std::collections::HashSet;
use std::fmt::{self, Write};

use super::node::Node;
use super::value::Value;
use crate::probe::{Capped, MAX_VALUE, Shape};

/// How much of a value its text says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// All, as `Debug` writes it. Only this style can have line breaks.
    Debug,
    /// A node has only its own fields, as in `Node { key: 5, .. }`.
    Label,
    /// A node has only its own values, as in `node 5`.
    Brief,
    /// A chain is written as `Node 1 -> 2`, and a tree as `Node 5(2, 8)`.
    Outline,
    /// A node has only its own values, as in `5`, and a character has no quotes.
    Cell,
}

/// Returns at most `limit` bytes of the text of `value`. One that is cut then ends in `...`.
pub fn written(value: Value<'_>, style: Style, limit: usize) -> String {
    let out = Capped { text: String::new(), limit };
    let mut writer = Writer { out, style, drawn: HashSet::new() };
    let outcome = match (value.inner().shape(), style) {
        (Shape::Char, Style::Cell) if !value.inner().text().contains(char::is_control) => {
            writer.out.write_str(value.inner().text())
        }
        _ => writer.value(value),
    };
    writer.out.text + if outcome.is_ok() { "" } else { "..." }
}

/// Shows it as `Debug` would, up to [`MAX_VALUE`] bytes.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(*self, Style::Debug, MAX_VALUE))
    }
}

struct Writer {
    out: Capped,
    style: Style,
    /// The nodes that an outline has shown.
    drawn: HashSet<usize>,
}

impl Writer {
    fn value(&mut self, value: Value<'_>) -> fmt::Result {
        let is_debug = self.style == Style::Debug;
        if let Some(node) = Node::of(value).filter(|_| !is_debug) {
            // An enum's names say what its nodes are, so it keeps them.
            match (self.style, node.value.shape(), node.own.is_empty()) {
                (Style::Cell, _, _) => return self.own_values(&node),
                (Style::Brief, Shape::Record, false) => {
                    self.out.write_str("node ")?;
                    return self.own_values(&node);
                }
                (Style::Label | Style::Brief, _, false) => return self.label(&node),
                (Style::Outline, Shape::Record, false) => {
                    write!(self.out, "{} ", node.value.text())?;
                    return self.outline(&node);
                }
                _ => {}
            }
        }
        // What has no parts with addresses has only its text.
        let is_short = |text: &&str| !text.contains('\n') && text.len() <= MAX_VALUE / 25;
        match value.own_text() {
            Some(text) if is_debug || is_short(&text) => return self.out.write_str(text),
            _ => {}
        }
        let text = value.text();
        let more = value.left_out() > 0;
        match value.shape() {
            Shape::Unknown => self.out.write_str("_"),
            Shape::Cut => self.out.write_str("..."),
            Shape::Char => write!(self.out, "{:?}", text.chars().next().unwrap_or_default()),
            Shape::Text if more => write!(self.out, "{text:?}..."),
            Shape::Text => write!(self.out, "{text:?}"),
            Shape::Plain if more => write!(self.out, "{text}..."),
            Shape::Plain | Shape::Nothing | Shape::Weak => self.out.write_str(text),
            Shape::Pointer => self.value(value.target()),
            Shape::Wrapper if !is_debug && text == "RefCell" => {
                value.children().try_for_each(|inside| self.value(inside))
            }
            Shape::List => self.list(["[", "]"], value.fields(), more),
            Shape::Set => {
                let items = value.entries().into_iter().map(|(item, _)| ("", item));
                self.list(["{", "}"], items, more)
            }
            Shape::Map => self.map(value),
            Shape::Tuple | Shape::Record | Shape::Variant | Shape::Wrapper => {
                self.out.write_str(text)?;
                match value.fields().next() {
                    None => Ok(()),
                    Some((name, _)) => self.list(brackets(name), value.fields(), false),
                }
            }
        }
    }

    /// Writes `items` between two brackets. An item's name may be empty.
    fn list<'a>(
        &mut self,
        [open, close]: [&str; 2],
        items: impl Iterator<Item = (&'a str, Value<'a>)>,
        has_more: bool,
    ) -> fmt::Result {
        self.out.write_str(open)?;
        let mut comma = "";
        for (name, item) in items {
            write!(self.out, "{comma}{name}{}", if name.is_empty() { "" } else { ": " })?;
            self.value(item)?;
            comma = ", ";
        }
        if has_more {
            write!(self.out, "{comma}...")?;
        }
        self.out.write_str(close)
    }

    fn map(&mut self, map: Value<'_>) -> fmt::Result {
        self.out.write_str("{")?;
        for (index, (key, value)) in map.entries().into_iter().enumerate() {
            self.out.write_str(if index > 0 { ", " } else { "" })?;
            self.value(key)?;
            self.out.write_str(": ")?;
            self.value(value)?;
        }
        self.out.write_str(if map.left_out() > 0 { ", ...}" } else { "}" })
    }

    fn label(&mut self, node: &Node<'_>) -> fmt::Result {
        let [open, close] = brackets(node.own[0].0);
        let is_all = node.own.len() == node.value.children().len() && node.links.is_empty();
        self.out.write_str(node.value.text())?;
        self.list([open, if is_all { "" } else { ", .." }], node.own.iter().copied(), false)?;
        self.out.write_str(close)
    }

    /// Writes what a node holds besides its links. An enum's variant is a part of that.
    fn own_values(&mut self, node: &Node<'_>) -> fmt::Result {
        let values = node.own.iter().map(|&(_, value)| ("", value));
        let is_named = node.value.shape() == Shape::Variant || node.own.is_empty();
        if is_named {
            self.out.write_str(node.value.text())?;
        }
        let has_brackets = is_named && !node.own.is_empty();
        self.list(if has_brackets { ["(", ")"] } else { ["", ""] }, values, false)
    }

    fn outline(&mut self, node: &Node<'_>) -> fmt::Result {
        let has_several = node.own.len() > 1;
        self.out.write_str(if has_several { "{" } else { "" })?;
        self.own_values(node)?;
        self.out.write_str(if has_several { "}" } else { "" })?;
        if !self.drawn.insert(node.value.id()) {
            return self.out.write_str(" again");
        }
        let is_cut = |target: Value<'_>| target.inner().shape() == Shape::Cut;
        if node.links.iter().all(|link| Node::of(link.target).is_none() && !is_cut(link.target)) {
            return Ok(());
        }
        let is_chain = node.links.len() == 1 && !node.has_list;
        self.out.write_str(if is_chain { " -> " } else { "(" })?;
        for (index, link) in node.links.iter().enumerate() {
            self.out.write_str(if index > 0 { ", " } else { "" })?;
            if let Some(key) = link.key {
                self.value(key)?;
                self.out.write_str(": ")?;
            } else if !link.name.is_empty() {
                write!(self.out, "{}: ", link.name)?;
            }
            match Node::of(link.target) {
                Some(next) => self.outline(&next)?,
                // It is a `struct Tree(Option<Box<Node>>)` that is empty.
                None if link.target.inner().shape() == Shape::Record => {
                    self.out.write_str("None")?
                }
                None => self.value(link.target.inner())?,
            }
        }
        self.out.write_str(if is_chain { "" } else { ")" })
    }
}

/// Returns the brackets around fields of which one has this `name`.
fn brackets(name: &str) -> [&'static str; 2] {
    if name.is_empty() { ["(", ")"] } else { [" { ", " }"] }
}
