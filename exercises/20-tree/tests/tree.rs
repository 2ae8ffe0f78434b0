//! Tries sums of one to five numbers, first for their values and then for their texts.

use ex20::Sum::{self, Number};
use ex20::{text, value};
use hanoi_check::tutor;

hanoi_check::cap_memory!();

#[test]
fn sums_are_worked_out_and_written_down() {
    tutor::examine(|exam| {
        let deep =
            minus(Number(20), plus(minus(Number(9), minus(Number(4), Number(1))), Number(2)));
        let cases = [
            (1, Number(3), "3", 3),
            (1, Number(12), "12", 12),
            (2, plus(Number(4), Number(7)), "(4 + 7)", 11),
            (2, minus(Number(9), Number(2)), "(9 - 2)", 7),
            (3, minus(plus(Number(1), Number(2)), Number(5)), "((1 + 2) - 5)", -2),
            (3, minus(Number(8), minus(Number(4), Number(1))), "(8 - (4 - 1))", 5),
            (3, plus(Number(6), plus(Number(2), Number(3))), "(6 + (2 + 3))", 11),
            (5, deep, "(20 - ((9 - (4 - 1)) + 2))", 12),
        ];
        for (size, sum, written, right) in &cases {
            exam.check_value(*size, format!("value({written})"), || value(sum), *right)?;
        }
        for (size, sum, written, _) in &cases {
            exam.check_value(*size, format!("text({written})"), || text(sum), written.to_string())?;
        }
        exam.require_recursion("value")?;
        exam.require_recursion("text")
    });
}

fn plus(left: Sum, right: Sum) -> Sum {
    Sum::Plus(Box::new(left), Box::new(right))
}

fn minus(left: Sum, right: Sum) -> Sum {
    Sum::Minus(Box::new(left), Box::new(right))
}
