//! The errors that both ways of reading give.

use std::io;

use hanoi_cli::text::refusal;

/// Marks an error that no move follows. An illegal move before it still gets its verdict.
pub(super) fn cut_off(error: io::Error) -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, error)
}

/// The error for input that goes on and on without a move.
pub(super) fn endless(problem: String) -> io::Error {
    cut_off(refusal(problem, "if the program never ends, mend that first"))
}
