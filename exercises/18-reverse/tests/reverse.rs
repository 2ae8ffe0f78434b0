//! Tries texts from the shortest up.

use ex18::reverse;
use hanoi_check::tutor;
use pretty_assertions::assert_eq;

hanoi_check::cap_memory!();

#[test]
fn characters_come_in_the_opposite_order() {
    tutor::examine(|exam| {
        for text in ["", "g", "eg", "peg", "a peg", "é", "été!", "汉诺塔", " Tower of Hanoi"]
        {
            let size = text.chars().count() as u32;
            exam.check(
                size,
                format!("reverse({text:?})"),
                || reverse(text),
                |yours| {
                    assert_eq!(yours, text.chars().rev().collect::<String>());
                    Ok(())
                },
            )?;
        }
        exam.require_recursion("reverse")
    });
}
