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
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod app;
mod shortest;

pub use shortest::{moves_left, next_move};
