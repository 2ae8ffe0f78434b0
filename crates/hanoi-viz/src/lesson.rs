//! Lesson 3's slide: display the towers at each step, and allow for single step.

use std::io;

use crate::app::outline::Outline;
use crate::app::printer::{NextStep, Printer};

/// Draws one step after another, and waits between them.
pub fn show_steps(steps: &Outline, printer: &mut Printer) -> io::Result<()> {
    // One number is all that the loop has to remember, because any step can be computed from it.
    let mut number = steps.first();
    loop {
        let step = steps.at(number);
        printer.draw(&step)?;
        if number == steps.last() {
            return Ok(());
        }

        // With --step this waits for a key, and with --delay for the clock. Else it goes right on.
        match printer.wait()? {
            NextStep::Forward => number += 1,
            NextStep::Back => number = number.saturating_sub(1),
            NextStep::Quit => return Ok(()),
        }
    }
}
