//! One item of an author's file, or one member of an `impl` in it.

use std::collections::BTreeSet;
use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::Visit;

pub struct Part {
    pub kind: Kind,
    /// What it defines. It is empty for a `use`, and for what is [`Kind::Other`].
    pub name: String,
    /// Where it stands in the file, with its doc comment.
    pub bytes: Range<usize>,
    /// Where the blank lines and the plain comments before it start.
    pub gap_start: usize,
    /// The line of its name.
    pub line: usize,
    /// The names that it mentions, but for those that only its variables and fields have.
    pub words: BTreeSet<String>,
    /// The `impl` that it is a member of.
    pub owner: Option<Owner>,
}

pub enum Kind {
    Use(syn::ItemUse),
    /// A struct, an enum or an alias.
    Type(syn::Item),
    Constant(syn::Item),
    Function(Function),
    /// A trait, an `impl` of one, a macro or a module.
    Other(syn::Item),
}

pub struct Function {
    pub is_public: bool,
    pub signature: syn::Signature,
    pub body: syn::Block,
}

#[derive(Clone, PartialEq)]
pub struct Owner {
    /// All of the `impl` up to its `{`.
    pub start: Range<usize>,
    /// Where its type is written, and the last word of that.
    pub own_type: Range<usize>,
    pub name: String,
    pub has_type_parameters: bool,
}

pub fn bytes(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

pub fn line(syntax: &impl Spanned) -> usize {
    syntax.span().start().line
}

pub fn words(syntax: &impl ToTokens) -> BTreeSet<String> {
    fn add(tokens: TokenStream, words: &mut BTreeSet<String>) {
        for token in tokens {
            match token {
                TokenTree::Ident(word) => _ = words.insert(word.to_string()),
                TokenTree::Group(group) => add(group.stream(), words),
                TokenTree::Literal(text) => {
                    // As in `"{LIMIT:3}"`.
                    let text = text.to_string();
                    let braced =
                        text.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
                    words.extend(braced.filter(|name| !name.is_empty()).map(String::from));
                }
                TokenTree::Punct(_) => {}
            }
        }
    }
    let mut words = BTreeSet::new();
    add(syntax.to_token_stream(), &mut words);
    words
}

/// A parameter `tree` is no use of a function `tree`.
fn words_but_variables(item: &syn::Item) -> BTreeSet<String> {
    let mut variables = Variables(Vec::new());
    variables.visit_item(item);
    let text = item.to_token_stream().to_string();
    let is_variable = |word: &String| {
        word.starts_with(char::is_lowercase)
            && variables.0.iter().any(|variable| *variable == word)
            && !text.contains(&format!("{word} ("))
    };
    words(item).into_iter().filter(|word| !is_variable(word)).collect()
}

struct Variables<'a>(Vec<&'a syn::Ident>);

impl<'a> Visit<'a> for Variables<'a> {
    fn visit_pat_ident(&mut self, pattern: &'a syn::PatIdent) {
        self.0.push(&pattern.ident);
    }

    fn visit_field(&mut self, field: &'a syn::Field) {
        self.0.extend(&field.ident);
    }
}

impl Part {
    /// Returns the parts of `file` in their order.
    pub fn all(file: &syn::File) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut gap_start = file.attrs.last().map_or(0, |last| bytes(last).end);
        for item in &file.items {
            match item {
                syn::Item::Impl(block) if block.trait_.is_none() => {
                    parts.extend(Part::members(block))
                }
                _ => parts.push(Part::new(item, gap_start)),
            }
            gap_start = bytes(item).end;
        }
        parts
    }

    fn members(block: &syn::ItemImpl) -> Vec<Part> {
        let name = match &*block.self_ty {
            syn::Type::Path(own) => own.path.segments.last().map(|last| last.ident.to_string()),
            _ => None,
        };
        let owner = Owner {
            start: bytes(block).start..block.brace_token.span.open().byte_range().end,
            own_type: bytes(&block.self_ty),
            name: name.unwrap_or_default(),
            has_type_parameters: block.generics.params.len() > block.generics.lifetimes().count(),
        };
        let mut gap_start = owner.start.end;
        let mut members = Vec::new();
        for member in &block.items {
            // A member is written as an item is, so the same code can read it.
            let tokens = member.to_token_stream();
            let item = syn::parse2(tokens.clone()).unwrap_or(syn::Item::Verbatim(tokens));
            members.push(Part { owner: Some(owner.clone()), ..Part::new(&item, gap_start) });
            gap_start = bytes(member).end;
        }
        members
    }

    fn new(item: &syn::Item, gap_start: usize) -> Part {
        let (kind, name) = match item {
            syn::Item::Use(import) => (Kind::Use(import.clone()), None),
            syn::Item::Struct(syn::ItemStruct { ident, .. })
            | syn::Item::Enum(syn::ItemEnum { ident, .. })
            | syn::Item::Type(syn::ItemType { ident, .. }) => {
                (Kind::Type(item.clone()), Some(ident))
            }
            syn::Item::Const(syn::ItemConst { ident, .. })
            | syn::Item::Static(syn::ItemStatic { ident, .. }) => {
                (Kind::Constant(item.clone()), Some(ident))
            }
            syn::Item::Fn(syn::ItemFn { vis, sig, block, .. }) => {
                let is_public = matches!(vis, syn::Visibility::Public(_));
                let function = Function { is_public, signature: sig.clone(), body: *block.clone() };
                (Kind::Function(function), Some(&sig.ident))
            }
            _ => (Kind::Other(item.clone()), None),
        };
        Part {
            kind,
            name: name.map(ToString::to_string).unwrap_or_default(),
            bytes: bytes(item),
            gap_start,
            line: name.map_or(line(item), line),
            words: words_but_variables(item),
            owner: None,
        }
    }

    pub fn function(&self) -> Option<&Function> {
        match &self.kind {
            Kind::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn is_public_function(&self) -> bool {
        self.function().is_some_and(|function| function.is_public)
    }

    /// Returns its name, as in `fill` or `Tree::insert`.
    pub fn path(&self) -> String {
        match &self.owner {
            Some(owner) => format!("{}::{}", owner.name, self.name),
            None => self.name.clone(),
        }
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Part) -> bool {
        self.bytes == other.bytes
    }
}
