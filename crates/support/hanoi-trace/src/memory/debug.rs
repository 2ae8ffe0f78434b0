//! Finds the parts of a value that has only `Debug`: one from another crate, or one that a test
//! has made. Nothing else reads what `Debug` writes. These parts have no addresses.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::store::{Memory, Part};
use super::value::Value;
use crate::probe::{MAX_NESTING, Shape};

/// A value of which only the text is known that `Debug` has written.
pub struct DebugValue {
    memory: Memory,
    place: usize,
}

impl DebugValue {
    /// Reads `text`. If that ends in `...`, it has been cut.
    pub fn new(text: &str) -> DebugValue {
        let mut memory = Memory::default();
        let part = add_parts_of_text(&mut memory, text);
        let place = memory.add_place();
        memory.put(place, Part { left_out: usize::from(text.ends_with("...")), ..part });
        DebugValue { memory, place }
    }

    /// Returns it with its parts.
    pub fn value(&self) -> Value<'_> {
        Value::new(&self.memory, self.place, self.memory.now()).expect("any text is a value")
    }
}

/// Returns the part that `text` stands for. Its own parts are put into `memory`.
pub(crate) fn add_parts_of_text(memory: &mut Memory, text: &str) -> Part {
    let may_have_parts = text.ends_with([')', ']', '}', '"', '\'']) || text == "None";
    match Some(text).filter(|_| may_have_parts).and_then(|text| text.parse::<TokenStream>().ok()) {
        Some(tokens) => {
            let part = Reader { memory, text }.part(&Vec::from_iter(tokens), 0);
            Part { own_text: text.to_string(), ..part }
        }
        None => plain(text),
    }
}

fn plain(text: &str) -> Part {
    Part { shape: Shape::Plain, text: text.to_string(), ..Part::default() }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == sign)
}

struct Reader<'a> {
    memory: &'a mut Memory,
    text: &'a str,
}

impl Reader<'_> {
    fn part(&mut self, tokens: &[TokenTree], depth: usize) -> Part {
        let (name, group) = match tokens {
            [TokenTree::Literal(literal)] => {
                return match syn::Lit::new(literal.clone()) {
                    syn::Lit::Str(text) => Part { shape: Shape::Text, ..plain(&text.value()) },
                    syn::Lit::Char(one) => {
                        Part { shape: Shape::Char, ..plain(&one.value().to_string()) }
                    }
                    _ => self.plain(tokens),
                };
            }
            [TokenTree::Ident(name)] if name == "None" => {
                return Part { shape: Shape::Nothing, ..plain("None") };
            }
            [TokenTree::Group(group)] => (String::new(), group),
            [TokenTree::Ident(name), TokenTree::Group(group)] => (name.to_string(), group),
            _ => return self.plain(tokens),
        };
        let inside = Vec::from_iter(group.stream());
        let items = inside.split(|token| is_sign(token, ',')).filter(|item| !item.is_empty());
        let items: Vec<&[TokenTree]> = items.collect();
        let pairs = items.iter().map(|item| {
            let colon = item.iter().position(|token| is_sign(token, ':'))?;
            Some([&item[..colon], &item[colon + 1..]])
        });
        let pairs: Option<Vec<[&[TokenTree]; 2]>> = pairs.collect();
        let mut names = Vec::new();
        let (shape, children) = match (name.as_str(), group.delimiter(), pairs) {
            _ if depth > MAX_NESTING / 2 => return self.plain(tokens),
            ("", Delimiter::Bracket, _) => (Shape::List, items),
            ("", Delimiter::Brace, Some(pairs)) => (Shape::Map, pairs.concat()),
            ("", Delimiter::Brace, None) => (Shape::Set, items),
            ("", _, _) if !items.is_empty() => (Shape::Tuple, items),
            ("Some", Delimiter::Parenthesis, _) if items.len() == 1 => (Shape::Wrapper, items),
            (_, Delimiter::Parenthesis, _) if !items.is_empty() => (Shape::Variant, items),
            (_, Delimiter::Brace, Some(pairs)) => {
                names.extend(pairs.iter().map(|[name, _]| self.plain(name).text));
                let shape = if name == "RefCell" { Shape::Wrapper } else { Shape::Record };
                (shape, pairs.iter().map(|&[_, value]| value).collect())
            }
            _ => return self.plain(tokens),
        };
        let children = children.into_iter().map(|child| self.add(child, depth + 1)).collect();
        Part { shape, text: name, names, children, ..Part::default() }
    }

    fn add(&mut self, tokens: &[TokenTree], depth: usize) -> usize {
        let part = self.part(tokens, depth);
        let place = self.memory.add_place();
        self.memory.put(place, part);
        place
    }

    fn plain(&self, tokens: &[TokenTree]) -> Part {
        let start = tokens.first().map_or(0, |first| first.span().byte_range().start);
        let end = tokens.last().map_or(0, |last| last.span().byte_range().end);
        plain(self.text.get(start..end).unwrap_or_default())
    }
}
