//! Reads the moves that any program prints, in constant memory.
//!
//! JSON objects, and CSV with a header, are found by the names of their `fields`. Any other move is
//! found by a `pattern`, which the user gives or `guess` proposes. `stream` reads either kind.

mod fields;
mod guess;
mod input;
mod list;
mod matcher;
mod notes;
mod pattern;
mod pegs;
mod reading;
mod skipped;
mod stream;
mod token;
mod words;

pub use list::List;
pub use notes::{Listed, Notes};
pub use pattern::Pattern;
pub use pegs::PegNames;
pub use reading::Reading;
pub use stream::Reader;
