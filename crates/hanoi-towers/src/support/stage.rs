//! Towers that print each move as it is made. They are part of the binary, not of the library.
//!
//! The slide's function has no place to print. So the binary compiles `lecture.rs` once more, with
//! the [`Tower`] of this file, and whatever that function does is what appears on the screen.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::{fmt, process};

use hanoi_towers::{Move, Peg, Ring, RuleError};

/// What the three towers share.
pub struct Stage {
    /// From left to right.
    pub towers: [hanoi_towers::Tower; 3],
    pub moves: u64,
    /// Where the ring in hand came from.
    taken_from: Peg,
    out: Box<dyn Write>,
}

impl Stage {
    pub fn new(towers: [hanoi_towers::Tower; 3], out: Box<dyn Write>) -> Rc<RefCell<Stage>> {
        Rc::new(RefCell::new(Stage { towers, moves: 0, taken_from: Peg::Left, out }))
    }

    pub fn print_row(&mut self, label: &str) -> io::Result<()> {
        let [left, middle, right] = &self.towers;
        writeln!(self.out, "{label:<18}{left:?} {middle:?} {right:?}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// One of the stage's towers, with the methods of the lesson's own `Tower`.
pub struct Tower {
    pub peg: Peg,
    pub stage: Rc<RefCell<Stage>>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, RuleError> {
        let mut stage = self.stage.borrow_mut();
        stage.taken_from = self.peg;
        stage.towers[self.peg.index()].take_ring()
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), RuleError> {
        let mut stage = self.stage.borrow_mut();
        let size = ring.size();
        stage.towers[self.peg.index()].place_ring(ring)?;
        stage.moves += 1;

        let step = Move { from: stage.taken_from, to: self.peg };
        // A `RuleError` can't say that printing failed, so the program has to end right here.
        match stage.print_row(&format!("ring {size}: {step}")) {
            Ok(()) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
            Err(error) => {
                hanoi_towers::cli::complain(error);
                process::exit(2)
            }
        }
    }

    pub fn sizes(&self) -> Vec<u32> {
        self.stage.borrow().towers[self.peg.index()].sizes()
    }

    #[allow(dead_code, reason = "the slide doesn't call it, but an edit in front of a class may")]
    pub fn top(&self) -> Option<u32> {
        self.sizes().pop()
    }
}

impl fmt::Debug for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.sizes())
    }
}
