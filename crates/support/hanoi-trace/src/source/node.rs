//! The little that has to be known about each piece of Rust.

use std::ops::Range;

use super::definition::Definition;

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole file.
    File,
    /// `mod name`, with or without a body.
    Module,
    /// `impl Trait for Type`. It has the name of the trait.
    TraitImpl,
    /// A struct or an enum.
    Type,
    /// Where a bound can be added: the `T` or `T:` of a type parameter, the end of a trait's name,
    /// or a parameter's `impl Trait`. There is none for a closure's type, or where a trait has fixed the bounds.
    TypeParameter,
    /// A function or a method, with a body that can take probes.
    Function,
    /// What can take none: a constant, or a function that is `const`, `async` or `extern`.
    SealedFunction,
    /// A function that the user wants to have no steps, and neither has any call that it makes.
    SkippedFunction,
    /// A function marked `#[test]`.
    Test,
    /// `{ ... }`
    Block,
    /// A `let` statement.
    Let,
    /// Any other statement, or the expression that ends a block.
    Statement,
    /// `if`
    If,
    /// The `let` in `if let` or `while let`.
    IfLet,
    /// `match`
    Match,
    /// One arm of a `match`.
    Arm,
    /// `for`, `while` or `loop`.
    Loop,
    /// `|x| ...`
    Closure,
    /// `return`
    Return,
    /// A call of a function or a method.
    Call,
    /// A call of a macro whose arguments are expressions.
    Macro,
    /// A tuple, an array or a struct.
    List,
    /// `a + b`, and the like.
    Binary,
    /// The `+` in `a + b`, or the `..` in a range.
    Operator,
    /// `a..b`
    Range,
    /// `(a)`
    Parens,
    /// `&a`
    Reference,
    /// `a.b`
    Field,
    /// `a?`
    Try,
    /// A name that a pattern or a parameter introduces.
    Binding,
    /// One word that stands for a value. It may be in the braces of a format string.
    Name,
    /// A longer path, or the name of a method or a macro.
    Path,
    /// A whole number.
    Number,
    /// A string or a character.
    Text,
    /// Code that could do anything, such as the definition of a macro, or a module with a `#[path]`.
    Opaque,
    /// Any other expression.
    Other,
}

/// What a piece is to the piece around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What an `if`, a `while` or the guard of an arm tests.
    Condition,
    /// What a `let` stores, or what a `for` goes through.
    Value,
    /// The body of a function, a closure, a loop or an arm.
    Body,
    /// What a call calls.
    Callee,
    /// An argument of a call, or a member of a list.
    Argument,
    /// A member of a struct that is written as `n`, for `n: n`.
    Shorthand,
    /// Anything else.
    Part,
}

#[derive(Debug)]
pub(super) struct Node {
    pub kind: Kind,
    pub role: Role,
    /// What it defines, names or calls. Of a path, the last word. An index has `[]`, an assignment
    /// `=`, a cast `as`, and a dereference `*`.
    pub name: String,
    /// The type of a binding, a cast or a function's result, where the source gives it.
    pub written_type: Option<String>,
    /// Of a function: the type or the trait that it belongs to, if any.
    pub owner: Option<String>,
    /// Only a struct or an enum has one.
    pub definition: Option<Box<Definition>>,
    pub file: usize,
    pub bytes: Range<usize>,
    /// The line on which it starts.
    pub line: usize,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The ids of itself and of all nodes inside it.
    pub ids: Range<usize>,
}
