//! A test that holds no solution, but only the calls that a solution has made, with their outcomes.
//!
//! `hanoi-course add` writes such a test, and the program that records its calls. Instructors keep
//! those tests, so all that they use must keep working, as must the format of their rows.

mod check;
pub(super) mod data;
mod function;
mod judge;
mod recorder;
mod row;
mod standard;
mod table;

pub use check::Recorded;
pub use data::{Data, part, rewrite, text, write_fields};
pub use function::{Function, Parameter};
pub use hanoi_trace::Value;
pub use recorder::{enter, record};
