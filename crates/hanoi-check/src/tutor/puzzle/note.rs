//! What the test notes in a trace, as the student's code moves disks.

use hanoi_trace::json::Json;
use hanoi_trace::{json, probe};

/// Something that has happened on the towers. A peg is `None` for a tower that is not the puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The code has told a callback of a move from one peg to another.
    Move(u8, u8),
    /// It has asked this peg for its top ring.
    Take(Option<u8>),
    /// It has offered a ring to a peg, which may have refused it.
    Place {
        /// The ring's size.
        ring: u32,
        /// Where it was taken from.
        from: Option<u8>,
        /// The peg.
        to: Option<u8>,
    },
}

json!(enum Note { Move(from, to), Take(peg), Place { ring, from, to } });

impl Note {
    pub(super) fn write(self) {
        probe::note(|| self.encode());
    }

    /// Reads the text of a trace's note.
    pub fn read(text: &str) -> Option<Note> {
        Note::decode(text)
    }

    /// Returns the two pegs of the move that this completes.
    pub fn pegs(self) -> Option<(u8, u8)> {
        match self {
            Note::Move(from, to) => Some((from, to)),
            Note::Take(_) => None,
            Note::Place { from, to, .. } => from.zip(to),
        }
    }
}
