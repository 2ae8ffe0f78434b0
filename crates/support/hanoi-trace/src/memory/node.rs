//! The nodes of chains, trees and graphs. Their types say what is a link, so nothing is guessed.

use super::value::Value;
use crate::probe::Shape;

/// A struct or a variant whose type leads to more of its own kind.
#[derive(Debug)]
pub struct Node<'a> {
    /// The struct or the variant.
    pub value: Value<'a>,
    /// The fields that are not links, with their names.
    pub own: Vec<(&'a str, Value<'a>)>,
    /// Its links in their order, also the empty ones.
    pub links: Vec<Link<'a>>,
    /// Whether it keeps links in a list or a map, so that it can have any number of them.
    pub has_list: bool,
}

/// A field of a node that leads to another node, or could.
#[derive(Debug)]
pub struct Link<'a> {
    /// The name of its field. It is empty if its place says enough, as in a chain or for `left` and `right`.
    pub name: &'a str,
    /// Its key, if it is in a map, or in a list of pairs.
    pub key: Option<Value<'a>>,
    /// What it leads to, or else its `None`.
    pub target: Value<'a>,
}

impl<'a> Node<'a> {
    /// Returns the node that `value` is or leads to, if there is one.
    pub fn of(value: Value<'a>) -> Option<Node<'a>> {
        let inner = value.inner();
        // Behind a `dyn`, a leaf can be of a type that has no links.
        let is_linked = inner.is_recursive() || value.is_recursive();
        let node = Node::with_fields(inner).filter(|_| is_linked)?;
        match &node.links[..] {
            // A `struct Tree(Option<Box<Node>>)` is only a link itself.
            [only] if node.own.is_empty() && !node.has_list && inner.shape() == Shape::Record => {
                let target = only.target.inner();
                if target.type_name() == inner.type_name() {
                    Some(node)
                } else {
                    Node::with_fields(target)
                }
            }
            _ => Some(node),
        }
    }

    /// Returns this struct or variant as a node, whatever its type.
    pub fn with_fields(value: Value<'a>) -> Option<Node<'a>> {
        if !matches!(value.shape(), Shape::Record | Shape::Variant) {
            return None;
        }
        let mut node = Node { value, own: Vec::new(), links: Vec::new(), has_list: false };
        for (name, field) in value.fields() {
            node.add(name, None, field);
        }
        let is_plain = match &node.links[..] {
            [_] => !node.has_list,
            [first, second] => first.name.starts_with('l') && second.name.starts_with('r'),
            _ => false,
        };
        node.links.iter_mut().filter(|_| is_plain).for_each(|link| link.name = "");
        Some(node)
    }

    fn add(&mut self, name: &'a str, key: Option<Value<'a>>, field: Value<'a>) {
        let inner = field.inner();
        match inner.shape() {
            // It owns nothing, and most often only leads back.
            _ if field.type_name().contains("::Weak<") => {}
            _ if !field.is_recursive() => self.own.push((name, field)),
            Shape::Tuple if self.has_list => {
                let key = key.or(inner.children().find(|item| !item.is_recursive()));
                let links = inner.children().filter(|item| item.is_recursive());
                links.for_each(|item| self.add("", key, item));
            }
            Shape::Tuple => inner.children().for_each(|item| self.add("", key, item)),
            Shape::List => {
                self.has_list = true;
                inner.children().for_each(|item| self.add("", key, item));
            }
            Shape::Map | Shape::Set => {
                self.has_list = true;
                for (key, item) in inner.entries() {
                    self.add("", Some(key).filter(|_| inner.shape() == Shape::Map), item);
                }
            }
            _ => self.links.push(Link { name, key, target: field }),
        }
    }
}
