//! `hanoi-viz tree`: every call with its arguments, and the moves in the order they are played.

use std::io;

use hanoi_cli::command::announce_long_run;
use hanoi_cli::look::Look;
use hanoi_towers::Puzzle;
use owo_colors::OwoColorize;

use crate::app::outline::Outline;
use crate::app::walk::Lesson;
use crate::call::Call;
use crate::picture::ink::on_colour_of;

enum Node {
    /// A call, and how many levels are shown under it.
    Call(Call, u32),
    /// The move that a call makes itself.
    Move(Call),
}

pub(super) fn run(lesson: Lesson, puzzle: Puzzle, depth: u32, look: Look) -> io::Result<()> {
    announce_long_run(Outline::new(puzzle, depth).last());
    let describe = |node: Node| match node {
        Node::Call(call, depth) => {
            let (outcome, children) = what_it_does(call, depth);
            (lesson.frame(call.puzzle).to_string() + &outcome, children)
        }
        Node::Move(call) => (own_move(call), Vec::new()),
    };
    let root = Node::Call(Call::root(puzzle), depth);
    look.write_to(io::stdout().lock(), |out| hanoi_walk::write_tree(out, look, "", root, &describe))
}

/// Returns what stands beside a call, and what hangs under it.
fn what_it_does(call: Call, depth: u32) -> (String, Vec<Node>) {
    match (call.puzzle.disks(), depth) {
        (0, _) => ("  no moves".to_string(), Vec::new()),
        (1, _) => (format!("  {}", own_move(call)), Vec::new()),
        (_, 0) => {
            (format!("  moves {} to {}", call.moves_before + 1, call.last_move()), Vec::new())
        }
        _ => {
            let half = |half: Call| Node::Call(half, depth - 1);
            (String::new(), vec![half(call.first()), Node::Move(call), half(call.second())])
        }
    }
}

fn own_move(call: Call) -> String {
    let size = call.puzzle.disks();
    let number = format!("move {}:", call.own_move());
    let disk = on_colour_of(size, &format!("disk {size}"));
    format!("{} {disk}, {}", number.bold(), call.puzzle.middle_move())
}
