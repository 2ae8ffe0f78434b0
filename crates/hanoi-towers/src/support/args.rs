//! The puzzle's arguments, which the three lessons' commands share.

use std::io;

use hanoi_cli::text::refusal;

use crate::{MAX_DISKS, Peg, Puzzle};

/// The arguments `[DISKS] [--from PEG] [--to PEG]`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct PuzzleArgs {
    /// How many disks, from 0 to 64
    #[arg(default_value = "4", value_parser = parse_disks, allow_negative_numbers = true)]
    disks: u32,

    /// The peg on which the tower starts: 1, 2 or 3
    #[arg(long, value_name = "PEG", default_value = "1")]
    #[arg(value_parser = parse_peg, allow_negative_numbers = true)]
    from: Peg,

    /// The peg on which it must end: 1, 2 or 3
    #[arg(long, value_name = "PEG", default_value = "3")]
    #[arg(value_parser = parse_peg, allow_negative_numbers = true)]
    to: Peg,
}

impl PuzzleArgs {
    /// Returns the puzzle that the arguments describe.
    ///
    /// # Errors
    ///
    /// If `--from` and `--to` are the same peg.
    pub fn puzzle(self) -> io::Result<Puzzle> {
        Puzzle::new(self.disks, self.from, self.to).map_err(|error| {
            let tip = "give --from and --to different pegs; left out, they are 1 and 3";
            refusal(error, tip)
        })
    }
}

/// Reads a number of disks, for clap's `value_parser`.
///
/// # Errors
///
/// If `text` is not a number from 0 to [`MAX_DISKS`].
pub fn parse_disks(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(disks) if disks <= MAX_DISKS => Ok(disks),
        Ok(disks) => Err(format!(
            "{disks} disks is more than the limit of {MAX_DISKS}\n\
             tip: {MAX_DISKS} disks already take {} moves; see one of them with hanoi-viz --at",
            u64::MAX
        )),
        Err(_) => Err(format!("give the number of disks as a whole number from 0 to {MAX_DISKS}")),
    }
}

fn parse_peg(text: &str) -> Result<Peg, &'static str> {
    let peg = text.parse().ok().and_then(Peg::from_number);
    peg.ok_or("the pegs are 1, 2 and 3")
}
