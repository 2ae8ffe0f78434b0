//! Lesson 3: any step of the solution, computed directly and drawn in colour.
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

// Without the binary, some of what it shares with the library goes unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

mod call;
mod picture;
mod shortest;
mod step;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod game;
#[cfg(feature = "cli")]
mod screen;
#[cfg(feature = "cli")]
mod walk;

pub use picture::Picture;
pub use shortest::moves_left;
pub use step::Step;

/// Makes doc-tests of the Rust examples in the course's pages.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/lesson-1-string.md")]
#[doc = include_str!("../../../docs/lesson-2-towers.md")]
#[doc = include_str!("../../../docs/lesson-3-viz.md")]
#[doc = include_str!("../../../docs/from-java-and-cpp.md")]
struct Pages;
