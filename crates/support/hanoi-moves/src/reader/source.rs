//! Chooses how to read a list, from its start.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::fields::{self, Fields};
use super::layout::Layout;
use super::list::{Listed, Move, Notes};
use super::notation::Sample;
use super::pegs::PegNames;
use super::worded::Worded;

/// The way to read is learnt from this many bytes, so the moves must start within them.
const SAMPLE_BYTES: u64 = 32 << 10;

/// A list of moves that is being read.
pub struct Reader<'a> {
    /// How it has been read so far.
    pub notes: Notes,
    source: Source<'a>,
}

enum Source<'a> {
    Worded(Box<Worded<'a>>),
    Fields(Box<Fields<'a>>),
}

impl<'a> Reader<'a> {
    /// The pegs have one of the `candidates` for their names.
    ///
    /// # Errors
    ///
    /// If the start of the input shows no way to read it.
    pub fn new(input: impl Read + 'a, candidates: &[PegNames]) -> io::Result<Reader<'a>> {
        let mut input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let mut text = Vec::new();
        input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut text)?;
        let whole = |start: usize| -> Box<dyn Read + 'a> {
            Box::new(Cursor::new(text[start..].to_vec()).chain(input))
        };

        if let Some(layout) = Layout::find(&text, candidates)? {
            let notes = fields::notes(&layout, &text, candidates)?;
            let fields = Fields::new(whole(layout.start), layout);
            return Ok(Reader { notes, source: Source::Fields(Box::new(fields)) });
        }
        let notation = Sample { text: &text, candidates }.notation()?;
        let notes =
            Notes::new(notation.pegs.clone(), notation.first_disk, notation.from > notation.to);
        let worded = Worded::new(whole(0), notation);
        Ok(Reader { notes, source: Source::Worded(Box::new(worded)) })
    }

    /// Returns the next move, or `None` at the end. A banner may name the `task` as a move.
    ///
    /// # Errors
    ///
    /// At whatever may be a damaged move. If no move follows that, the kind is `UnexpectedEof`.
    #[inline]
    pub fn next_move(&mut self, task: Move) -> io::Result<Option<Listed>> {
        match &mut self.source {
            Source::Worded(worded) => worded.next_move(task, &mut self.notes),
            Source::Fields(fields) => fields.next_move(&mut self.notes),
        }
    }
}
