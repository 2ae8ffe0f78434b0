//! What the tests of the course's crates share. Its functions panic where a test should fail.

pub mod contract;
mod copy;
pub mod course;
pub mod report;
mod terminal;

pub use copy::{CourseCopy, side_by_side};
pub use portable_pty::CommandBuilder;
pub use terminal::Terminal;

/// Makes doc-tests of the Rust examples in the course's pages.
#[cfg(doctest)]
#[doc = include_str!("../../../../docs/lesson-1-string.md")]
#[doc = include_str!("../../../../docs/lesson-1-call-stack.md")]
#[doc = include_str!("../../../../docs/lesson-2-stack.md")]
#[doc = include_str!("../../../../docs/lesson-2-towers.md")]
#[doc = include_str!("../../../../docs/lesson-3-viz.md")]
#[doc = include_str!("../../../../docs/lesson-4-recipe.md")]
#[doc = include_str!("../../../../docs/lesson-5-linked-data.md")]
#[doc = include_str!("../../../../docs/lesson-6-choices-and-grids.md")]
#[doc = include_str!("../../../../docs/mistakes.md")]
#[doc = include_str!("../../../../docs/any-move.md")]
#[doc = include_str!("../../../../docs/from-java-and-cpp.md")]
struct Pages;
