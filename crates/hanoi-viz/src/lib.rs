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

mod call;
#[cfg(feature = "cli")]
pub mod cli;
mod picture;
mod step;

pub use picture::Picture;
pub use step::Step;
