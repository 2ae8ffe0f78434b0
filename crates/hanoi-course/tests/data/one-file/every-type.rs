//! # Many | types [x]
//!
//! Do it.
//!
//! ## Example
//!
//! ```text
//! Hint: not a hint
//! ```
//!
//! Hint: One.
//! Hint: Two, with code:
//!
//! ```rust
//! let secret = 1;
//! ```
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::fmt::Write;

const BASE: i64 = -3;
type Link<T> = Option<Box<Node<T>>>;

struct Node<T> {
    key: T,
    next: Link<T>,
}

enum Shape {
    Dot,
    Line(f64, f32),
    Group { r#type: String, parts: Vec<Shape> },
}

struct Parser<'a>(&'a str, usize);

// The trick is SECRETWORD.
impl Shape {
    fn helper_secret(&self) -> f64 { 0.1 }
    /// Length.
    pub fn length(&self) -> f64 {
        match self {
            Shape::Dot => self.helper_secret(),
            Shape::Line(a, b) => a + f64::from(*b),
            Shape::Group { parts, .. } => parts.iter().map(Shape::length).sum(),
        }
    }
    pub fn wrap(mut self, n: u8) -> Self {
        if n > 0 { self = Shape::Group { r#type: "a\t\"#b".into(), parts: vec![self.wrap(n - 1)] }; }
        self
    }
}

impl<'a> Parser<'a> {
    pub fn rest(&mut self) -> &'a str { self.1 += 1; &self.0[1..] }
}

pub fn keys(list: &Link<i64>, (low, high): (i64, i64), seen: &mut HashSet<i64>) -> HashMap<i64, (char, bool)> {
    let Some(node) = list else { return HashMap::new() };
    let mut queue = VecDeque::from([node.key + BASE]);
    seen.insert(queue.pop_back().unwrap());
    let mut all = keys(&node.next, (low, high), seen);
    all.insert(node.key, (':', low < node.key && node.key < high));
    all
}

pub fn longest<'a>(words: &[&'a str], grid: [[u8; 2]; 2]) -> Result<&'a str, String> {
    let mut text = String::new();
    write!(text, "{}", grid[1][0]).unwrap();
    words.iter().copied().max_by_key(|word| word.len()).ok_or(text)
}

pub fn zero() -> u128 { u128::MAX }

fn list(keys: &[i64]) -> Link<i64> {
    keys.split_first().map(|(key, rest)| Box::new(Node { key: *key, next: list(rest) }))
}

fn main() {
    let _ = BTreeSet::from([1]);
    for n in 0..6 {
        Shape::Line(0.1, 1e-7).wrap(n).length();
        Shape::Dot.wrap(n).length();
        keys(&list(&[5, -10, 9, 12, 100][..n as usize]), (0, 10), &mut HashSet::from([1, 20]));
        println!("{n}");
    }
    longest(&[], [[1, 2], [3, 4]]).ok();
    longest(&["é\u{202e}", "...", ""], [[1, 2], [3, 4]]).ok();
    Parser("abc", 0).rest();
    zero();
}
