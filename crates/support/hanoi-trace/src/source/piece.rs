//! The files of a crate, and a handle on any piece of them.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::{fmt, io, iter};

use super::definition::Definition;
use super::file::File;
use super::node::{Kind, Node, Role};
use super::parse::parse;

/// A crate's first file, and the files of its modules.
#[derive(Debug)]
pub struct Source {
    files: Vec<File>,
    nodes: Vec<Node>,
    /// The words with which a path into these files can start, besides the modules in them.
    pub(crate) own_names: Vec<String>,
}

/// A function, a statement, an expression or another part of a [`Source`].
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    source: &'a Source,
    id: usize,
}

impl Source {
    /// Reads these `files`. The error is of the kind `InvalidData` if one is not Rust.
    pub(crate) fn of(files: Vec<File>) -> io::Result<Source> {
        let mut nodes = Vec::new();
        for (index, file) in files.iter().enumerate() {
            parse(index, &file.text, &mut nodes)
                .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        }
        Ok(Source { files, nodes, own_names: Vec::new() })
    }

    /// Makes the piece with this `id` a [`Kind::SkippedFunction`].
    pub(crate) fn skip(&mut self, id: usize) {
        self.nodes[id].kind = Kind::SkippedFunction;
    }

    /// Gives one of the files another text, in which each piece has the same bytes.
    pub(crate) fn replace_file(&mut self, file: File) {
        if let Some(own) = self.files.iter_mut().find(|own| own.name == file.name) {
            *own = file;
        }
    }

    /// Returns the files, starting with the first.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// Returns the piece whose [`Piece::id`] is `id`.
    pub fn piece(&self, id: usize) -> Piece<'_> {
        Piece { source: self, id }
    }

    /// Returns all pieces, in the order in which they start.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        (0..self.nodes.len()).map(|id| self.piece(id))
    }

    /// Returns all pieces of one kind.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Piece<'_>> {
        self.pieces().filter(move |piece| piece.is(kind))
    }

    /// Returns each file, rewritten as by [`Piece::rewrite`].
    pub(crate) fn rewrite<'a>(&'a self, change: &dyn Fn(Piece<'a>, String) -> String) -> Vec<File> {
        let rewritten =
            |root: Piece<'a>| File { name: root.file().name.clone(), text: root.rewrite(change) };
        self.all(Kind::File).map(rewritten).collect()
    }
}

impl<'a> Piece<'a> {
    fn node(self) -> &'a Node {
        &self.source.nodes[self.id]
    }

    /// Returns the source that it is a piece of.
    pub fn source(self) -> &'a Source {
        self.source
    }

    /// Returns a number that is the same whenever the same files are read.
    pub fn id(self) -> usize {
        self.id
    }

    /// Returns what it is.
    pub fn kind(self) -> Kind {
        self.node().kind
    }

    /// Returns whether it is of this kind.
    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// Returns what it is to its parent.
    pub fn role(self) -> Role {
        self.node().role
    }

    /// Returns the name that it defines, mentions or calls, or else the empty text.
    pub fn name(self) -> &'a str {
        &self.node().name
    }

    /// Returns the type that the source gives for a binding, or for the result of a function.
    pub fn written_type(self) -> Option<&'a str> {
        self.node().written_type.as_deref()
    }

    /// Returns how its file names this function from outside of all modules, as in `maze::Maze::solve`.
    pub fn path(self) -> String {
        let modules = self.ancestors().filter(|piece| piece.is(Kind::Module));
        let mut words = vec![self.name()];
        words.extend(self.node().owner.as_deref());
        words.extend(modules.map(Piece::name));
        words.reverse();
        words.join("::")
    }

    /// Returns whether it is a function of any kind but a test.
    pub(crate) fn is_function(self) -> bool {
        matches!(self.kind(), Kind::Function | Kind::SealedFunction | Kind::SkippedFunction)
    }

    pub(crate) fn definition(self) -> Option<&'a Definition> {
        self.node().definition.as_deref()
    }

    /// Returns the file that it is in.
    pub fn file(self) -> &'a File {
        &self.source.files[self.node().file]
    }

    /// Returns where it is in its file.
    pub fn bytes(self) -> Range<usize> {
        self.node().bytes.clone()
    }

    /// Returns its text.
    pub fn text(self) -> &'a str {
        &self.file().text[self.bytes()]
    }

    /// Returns the line on which it starts, counting from 1.
    pub fn line(self) -> usize {
        self.node().line
    }

    /// Returns the lines on which it stands.
    pub fn lines(self) -> Range<usize> {
        self.line()..self.line() + self.text().lines().count()
    }

    /// Returns what stands before it on that line.
    pub fn line_before(self) -> &'a str {
        self.file().text[..self.bytes().start].rsplit('\n').next().unwrap_or_default()
    }

    /// Returns the column in which it starts, counting characters from 1 as rustc does.
    pub fn column(self) -> usize {
        self.line_before().chars().count() + 1
    }

    /// Returns the piece around it.
    pub fn parent(self) -> Option<Piece<'a>> {
        self.node().parent.map(|id| self.source.piece(id))
    }

    /// Returns whether the piece around it is of this kind.
    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Returns itself, its parent, and so on outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Piece<'a>> {
        iter::successors(Some(self), |piece| piece.parent())
    }

    /// Returns the nearest of its [`ancestors`](Piece::ancestors) that is of this kind.
    pub fn around(self, kind: Kind) -> Option<Piece<'a>> {
        self.ancestors().find(|piece| piece.is(kind))
    }

    /// Returns whether `inner` is this piece, or a part of it.
    pub fn contains(self, inner: Piece<'_>) -> bool {
        self.node().ids.contains(&inner.id)
    }

    /// Returns the pieces directly inside it.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Piece<'a>> {
        self.node().children.iter().map(|&id| self.source.piece(id))
    }

    /// Returns its first child in this role.
    pub fn child(self, role: Role) -> Option<Piece<'a>> {
        self.children().find(|child| child.role() == role)
    }

    /// Returns itself and all pieces inside it.
    pub fn descendants(self) -> impl Iterator<Item = Piece<'a>> {
        self.node().ids.clone().map(|id| self.source.piece(id))
    }

    /// Returns those of its [`descendants`](Piece::descendants) that are of this kind.
    pub fn all(self, kind: Kind) -> impl Iterator<Item = Piece<'a>> {
        self.descendants().filter(move |piece| piece.is(kind))
    }

    /// Returns whether any of its [`descendants`](Piece::descendants) is of this kind.
    pub fn has(self, kind: Kind) -> bool {
        self.all(kind).next().is_some()
    }

    /// Returns whether it is an argument, or a member of a list.
    pub(crate) fn is_member(self) -> bool {
        matches!(self.role(), Role::Argument | Role::Shorthand)
    }

    /// Returns whether it is a statement, and not the expression that gives a block its value.
    pub(crate) fn is_step(self) -> bool {
        let Some(block) = self.parent() else { return false };
        let returns_nothing = self.function().and_then(Piece::written_type) == Some("()");
        let is_last = block.children().last() == Some(self) && !self.text().ends_with(';');
        let is_value = is_last && !returns_nothing && !block.is_in(Kind::Loop);
        self.is(Kind::Let) || (self.is(Kind::Statement) && !is_value)
    }

    /// Returns the function that it is in, unless that one can take no probes.
    pub fn function(self) -> Option<Piece<'a>> {
        self.ancestors().find(|piece| piece.is_function()).filter(|piece| piece.is(Kind::Function))
    }

    /// Returns its text after `change` has seen each piece, the inner ones first.
    pub(crate) fn rewrite(self, change: &dyn Fn(Piece<'a>, String) -> String) -> String {
        let text = &self.file().text;
        let mut rewritten = String::new();
        let mut done = self.bytes().start;
        for child in self.children() {
            rewritten += &text[done..child.bytes().start];
            rewritten += &child.rewrite(change);
            done = child.bytes().end;
        }
        rewritten += &text[done..self.bytes().end];
        change(self, rewritten)
    }
}

impl PartialEq for Piece<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Piece<'_> {}

impl Hash for Piece<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Piece<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} on line {}: {}", self.kind(), self.line(), self.text())
    }
}
