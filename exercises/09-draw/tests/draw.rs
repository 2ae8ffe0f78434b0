//! Tries every position of 1 to 5 disks.

use ex09::draw;
use hanoi_check::{Mistake, Report, tutor};

hanoi_check::cap_memory!();

#[test]
fn every_position_is_drawn_upright_and_centred() {
    tutor::examine(|exam| {
        for n in 1..=5 {
            for code in 0..3_usize.pow(n as u32) {
                // In base 3, each digit of the code is the peg of one disk.
                let mut towers = [Vec::new(), Vec::new(), Vec::new()];
                for size in (1..=n).rev() {
                    towers[code / 3_usize.pow(size as u32 - 1) % 3].push(size);
                }
                let text = exam.call(format!("draw(&{towers:?}, {n})"), || draw(&towers, n));
                let text = text.map_err(|panic| {
                    panic.ask("What does your code do where a tower is too low to have a disk?")
                })?;
                let yours: Vec<&str> = text.lines().map(str::trim_end).collect();
                let right = expected(&towers, n);
                if yours != right {
                    return Err(explain(&yours, &right).diff(&yours.join("\n"), &right.join("\n")));
                }
            }
        }
        Ok(())
    });
}

/// Paints the picture on a grid: first the poles, and then the disks over them.
fn expected(towers: &[Vec<usize>; 3], n: usize) -> Vec<String> {
    let mut grid = vec![vec![' '; 6 * n + 5]; n];
    for (tower, pole) in towers.iter().zip([n, 3 * n + 2, 5 * n + 4]) {
        grid.iter_mut().for_each(|row| row[pole] = '|');
        for (row, size) in grid.iter_mut().rev().zip(tower) {
            row[pole - size..=pole + size].fill('=');
        }
    }
    grid.push(vec!['-'; 6 * n + 5]);
    grid.iter().map(|row| String::from_iter(row).trim_end().to_string()).collect()
}

fn explain(yours: &[&str], right: &[String]) -> Report {
    let unspaced = |row: &str| row.replace(' ', "");
    let mine: Vec<String> = yours.iter().map(|row| unspaced(row)).collect();
    let theirs: Vec<String> = right.iter().map(|row| unspaced(row)).collect();
    let ground = right.len() - 1;

    let (headline, question) = if yours.len() != right.len() {
        let question = "Is there a row for each of the `n` levels and one for the ground, each ending in `\\n`?";
        ("the picture has the wrong number of rows", question)
    } else if yours[..ground] == right[..ground] {
        ("the ground is wrong", "How wide are three columns and the two gaps between them?")
    } else if mine[..ground] == theirs[..ground] {
        let question =
            "Is each shape centred in a column of `2 * n + 1`, with one space between columns?";
        ("the shapes are right, but not in the right places", question)
    } else if mine[..ground].iter().rev().eq(&theirs[..ground]) {
        let question = "Which level is printed first? Which disk comes first in a tower's list?";
        ("the towers are upside down", question)
    } else {
        let question =
            "How many `=` does a disk of this size take? What stands where there is no disk?";
        ("a row has the wrong shapes", question)
    };
    Report::new(Mistake::Format, headline).ask(question)
}
