//! Lesson 3: any step of the solution, computed directly and drawn in colour. This is the
//! whole of `lesson.rs`, the loop that `cargo run` runs:
//!
#![doc = concat!("```ignore\n", include_str!("lesson.rs"), "```")]
//!
//! A [`Step`] needs none of the steps before it, and a [`Picture`] draws it:
//!
//! ```
//! use hanoi_towers::{Peg, Puzzle};
//! use hanoi_viz::Step;
//!
//! let puzzle = Puzzle::new(3, Peg::Left, Peg::Right)?;
//! let step = Step::at(puzzle, 4).expect("three disks take seven moves");
//!
//! assert_eq!(step.disk(), Some(3));
//! assert_eq!(step.position().stacks(), [vec![], vec![2, 1], vec![3]]);
//! println!("{}", step.picture());
//! # Ok::<(), hanoi_towers::PuzzleError>(())
//! ```

// The lesson.
mod call;
#[cfg(feature = "cli")]
mod lesson;
mod picture;
mod step;

pub use picture::Picture;
pub use step::Step;

// The program around it.
#[doc(hidden)]
pub mod app;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use app::cli;
pub use app::shortest::moves_left;

/// Makes doc-tests of the Rust examples in the course's pages.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/lesson-1-string.md")]
#[doc = include_str!("../../../docs/lesson-1-call-stack.md")]
#[doc = include_str!("../../../docs/lesson-2-stack.md")]
#[doc = include_str!("../../../docs/lesson-2-towers.md")]
#[doc = include_str!("../../../docs/lesson-3-viz.md")]
#[doc = include_str!("../../../docs/lesson-4-recipe.md")]
#[doc = include_str!("../../../docs/any-move.md")]
#[doc = include_str!("../../../docs/from-java-and-cpp.md")]
struct Pages;
