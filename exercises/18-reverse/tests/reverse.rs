//! Tries a few short words, then seeded texts, and then each of the common characters.

use ex18::reverse;
use hanoi_check::Report;
use hanoi_check::tutor::{self, Exam};

hanoi_check::cap_memory!();

/// They take from one byte to four.
const CHARACTERS: [char; 12] = ['a', 'b', 'B', '7', '!', ' ', ' ', '\n', 'é', 'ß', '塔', '🗼'];

/// Other spaces and marks, an accent that stands alone, and other alphabets.
const RARE_CHARACTERS: &str = "\u{2003}\u{feff}\u{301}’—€、ЖΣع";

#[test]
fn characters_come_in_the_opposite_order() {
    tutor::examine(|exam| {
        for text in ["", "g", "eg", "peg", "a peg", "ee", "eel", "see", "eye", "é", "été!"] {
            check(exam, text)?;
        }
        let mut random = tutor::seeded();
        for length in (1..=12).chain([33, 70]) {
            for _ in 0..8 {
                let character = |_| CHARACTERS[usize::from(random.u8(0..12))];
                check(exam, &(0..length).map(character).collect::<String>())?;
            }
        }
        // No character may be lost or changed, so each of the common ones stands at each place.
        for letter in ('\0'..='ÿ').chain(RARE_CHARACTERS.chars()) {
            check(exam, &format!("{letter}a{letter}{letter}b{letter}c"))?;
            check(exam, &format!("a{letter}"))?;
        }
        exam.require_recursion("reverse")
    });
}

fn check(exam: &mut Exam, text: &str) -> Result<(), Report> {
    let size = text.chars().count() as u32;
    let right: String = text.chars().rev().collect();
    let outcome = exam.check_value(size, format!("reverse({text:?})"), || reverse(text), right);
    exam.or_smaller_call(outcome, |exam, call| {
        let shorter: String = call.of("reverse")?.argument(0)?;
        (shorter.len() < text.len()).then(|| check(exam, &shorter))
    })
}
