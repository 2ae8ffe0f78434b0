//! Colour or none, and block characters or ASCII.

use std::io::{self, BufWriter, Write};

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};

/// The flags `--color` and `--ascii`.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Look {
    /// When to use colour; auto honours NO_COLOR and CLICOLOR_FORCE
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: clap::ColorChoice,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl Look {
    /// Lets `write` write coloured text to `stream`, and drops the colours if they aren't wanted.
    ///
    /// # Errors
    ///
    /// At the first write that fails.
    pub fn write_to(
        self,
        stream: impl RawStream + AsLockedWrite,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut out = BufWriter::new(AutoStream::new(stream, self.choice()));
        write(&mut out)?;
        out.flush()
    }

    /// Whether `--ascii` was given.
    pub fn is_ascii(self) -> bool {
        self.ascii
    }

    /// Whether standard output gets colours.
    pub fn has_colour(self) -> bool {
        AutoStream::new(io::stdout(), self.choice()).current_choice() != ColorChoice::Never
    }

    fn choice(self) -> ColorChoice {
        match self.color {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        }
    }
}
