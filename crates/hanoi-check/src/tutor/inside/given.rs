//! What the exercise's stub says of the student's functions.

use std::fs;
use std::path::Path;

use hanoi_trace::{Kind, Piece, Source};

use super::finding::Finding;

/// The stub, if the exercise has one.
pub(super) struct Stub(Option<Source>);

impl Stub {
    pub fn read() -> Stub {
        Stub(Source::read_with(Path::new("."), ".stub.rs", &|path| fs::read_to_string(path)).ok())
    }

    /// Returns whether `function` is still as it was handed out.
    pub fn gives(&self, function: Piece<'_>) -> bool {
        let is_same =
            |own: Piece<'_>| own.text().split_whitespace().eq(function.text().split_whitespace());
        self.version_of(function).is_some_and(is_same)
    }

    /// Returns whether `piece` is on a line that was handed out in a partly written function.
    pub fn gives_line(&self, piece: Piece<'_>) -> bool {
        let Some(function) = piece.function() else { return false };
        let Some(own) = self.version_of(function).filter(|own| own.text().contains("todo!")) else {
            return false;
        };
        let line = piece.file().text.lines().nth(piece.line() - 1).map(str::trim);
        // The student may have written the same line once more.
        let count = |function: Piece<'_>| {
            function.text().lines().skip(1).filter(|other| Some(other.trim()) == line).count()
        };
        count(own) > 0 && count(own) == count(function)
    }

    /// Returns whether it is the student's task to write `function`. It then has tests of its own.
    pub fn asks_for(&self, function: Piece<'_>) -> bool {
        let is_tested =
            |own: Piece<'_>| own.line_before().contains("pub") || own.is_in(Kind::TraitImpl);
        self.version_of(function).is_some_and(|own| own.text().contains("todo!") && is_tested(own))
    }

    /// Finds a parameter of `function` that was handed out in another place.
    pub fn other_order<'a>(&self, function: Piece<'a>) -> Option<Finding<'a>> {
        let given: Vec<&str> = self.version_of(function)?.parameters().map(Piece::name).collect();
        let yours: Vec<Piece<'a>> = function.parameters().collect();
        let (&moved, _) =
            yours.iter().zip(&given).find(|(yours, given)| yours.name() != **given)?;
        let finding = Finding::new(moved, "the task has these parameters in another order");
        let fact = format!("The test gives them as ({}).", given.join(", "));
        yours.iter().all(|parameter| given.contains(&parameter.name())).then(|| finding.fact(fact))
    }

    fn version_of(&self, function: Piece<'_>) -> Option<Piece<'_>> {
        self.0.as_ref()?.functions(function.name()).next()
    }
}
