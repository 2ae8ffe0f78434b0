//! `hanoi-viz tree`: every call with its arguments, and the moves in the order they are played.

use std::io::{self, Write};

use hanoi_towers::Puzzle;
use hanoi_towers::cli::announce_long_run;

use crate::app::look::Look;
use crate::app::outline::Outline;
use crate::app::walk::Lesson;
use crate::call::Call;
use crate::picture::ink::{Ink, paint};

pub(super) fn run(lesson: Lesson, puzzle: Puzzle, depth: u32, look: Look) -> io::Result<()> {
    announce_long_run(Outline::new(puzzle, depth).last());
    look.write_to(io::stdout().lock(), |out| {
        Tree { lesson, branches: look.branches(), out }.branch(Call::root(puzzle), depth, "")
    })
}

struct Tree<'a> {
    lesson: Lesson,
    /// A branch, the last branch, and the trunk that passes a branch by.
    branches: [&'static str; 3],
    out: &'a mut dyn Write,
}

impl Tree<'_> {
    /// Finishes the current line with `call`, and writes what it does under it, behind `indent`.
    fn branch(&mut self, call: Call, depth: u32, indent: &str) -> io::Result<()> {
        write!(self.out, "{}", self.lesson.call_text(call.puzzle))?;
        match call.puzzle.disks() {
            0 => writeln!(self.out, "  no moves"),
            1 => writeln!(self.out, "  {}", own_move(call)),
            _ if depth == 0 => {
                writeln!(self.out, "  moves {} to {}", call.moves_before + 1, call.last_move())
            }
            _ => {
                let [branch, last_branch, trunk] = self.branches;
                write!(self.out, "\n{indent}{branch}")?;
                self.branch(call.first(), depth - 1, &format!("{indent}{trunk}"))?;
                writeln!(self.out, "{indent}{branch}{}", own_move(call))?;
                write!(self.out, "{indent}{last_branch}")?;
                self.branch(call.second(), depth - 1, &format!("{indent}   "))
            }
        }
    }
}

fn own_move(call: Call) -> String {
    let disk = call.puzzle.disks();
    paint(&[
        (format!("move {}:", call.own_move()), Ink::Bold),
        (" ".to_string(), Ink::Plain),
        (format!("disk {disk}"), Ink::OnDisk(disk)),
        (format!(", {}", call.puzzle.middle_move()), Ink::Plain),
    ])
}
