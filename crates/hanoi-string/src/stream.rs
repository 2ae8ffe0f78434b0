//! The lecture's text for any number of disks, in constant memory.
//!
//! A tall tower moves its top few disks as one small tower, over and over, and there are only six
//! directions for it to go. So the lecture's function is asked once for each, and the answers kept.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::lecture::hanoi;

/// Towers up to this size are left to the lecture's function. This one's text is 64 KiB.
const BLOCK_DISKS: u32 = 13;

/// The function is checked up to this size. Larger ones would slow down every run.
const CHECKED_DISKS: u32 = 8;

/// Past this, a `u64` can't count the moves.
const MAX_STREAMED_DISKS: u32 = 64;

/// The lecture's text for a small tower, by its arguments `(fr, to, h)`.
type Blocks = HashMap<(u8, u8, u8), String>;

/// Writes the text that [`hanoi`](crate::hanoi) would return, for up to 64 disks.
///
/// ```
/// let mut text = Vec::new();
/// hanoi_string::write_moves(15, 1, 3, 2, &mut text)?;
/// assert_eq!(text, hanoi_string::hanoi(15, 1, 3, 2).into_bytes());
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// If `n` is more than 64, or at the first write that fails. Also if `lecture.rs` has been edited
/// so that it no longer takes the three steps, because a tall tower's text would hide that.
pub fn write_moves(n: u32, fr: u8, to: u8, h: u8, out: &mut impl Write) -> io::Result<()> {
    if n > MAX_STREAMED_DISKS {
        let problem = format!("{n} disks is more than the limit of {MAX_STREAMED_DISKS}");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, problem));
    }
    if n == 0 {
        return Ok(());
    }
    if n > BLOCK_DISKS {
        check_three_steps(fr, to, h)?;
    }
    write_tower(n, (fr, to, h), &mut Blocks::new(), out)
}

/// Checks that the lecture's function joins its text as `write_tower` does above the blocks.
fn check_three_steps(fr: u8, to: u8, h: u8) -> io::Result<()> {
    for n in 2..=CHECKED_DISKS {
        let steps = hanoi(n - 1, fr, h, to) + &hanoi(1, fr, to, h) + &hanoi(n - 1, h, to, fr);
        if hanoi(n, fr, to, h) != steps {
            return Err(io::Error::other(format!(
                "the function in lecture.rs no longer takes the three steps for {n} disks, and \
                 the text of a tall tower is put together by those\n\
                 tip: ask for a small tower to see what it does now, or undo the edit"
            )));
        }
    }
    Ok(())
}

fn write_tower(
    n: u32,
    pegs: (u8, u8, u8),
    blocks: &mut Blocks,
    out: &mut impl Write,
) -> io::Result<()> {
    let (fr, to, h) = pegs;
    if n <= BLOCK_DISKS {
        // All the blocks of one run have the same `n`, so the pegs alone tell them apart.
        let block = blocks.entry(pegs).or_insert_with(|| hanoi(n, fr, to, h));
        return out.write_all(block.as_bytes());
    }
    write_tower(n - 1, (fr, h, to), blocks, out)?;
    out.write_all(hanoi(1, fr, to, h).as_bytes())?;
    write_tower(n - 1, (h, to, fr), blocks, out)
}
