//! Tries every position of 1 to 5 disks, and then seeded ones of up to 12.

use ex09::draw;
use hanoi_check::tutor::{self, Exam};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn every_position_is_drawn_upright_and_centred() {
    tutor::examine(|exam| {
        for n in 1..=5 {
            for code in 0..3_usize.pow(n as u32) {
                // In base 3, each digit of the code is the peg of one disk.
                check(exam, n, |size| code / 3_usize.pow(size as u32 - 1) % 3)?;
            }
        }
        let mut random = tutor::seeded();
        for n in 6..=12 {
            check(exam, n, |_| 0)?;
            check(exam, n, |_| usize::from(random.u8(0..3)))?;
        }
        Ok(())
    });
}

fn check(exam: &mut Exam, n: usize, mut peg_of: impl FnMut(usize) -> usize) -> Result<(), Report> {
    let mut towers = [Vec::new(), Vec::new(), Vec::new()];
    for size in (1..=n).rev() {
        towers[peg_of(size)].push(size);
    }
    let judge = |text: String| compare(&text, &expected(&towers, n));
    exam.check(n as u32, format!("draw(&{towers:?}, {n})"), || draw(&towers, n), judge)
}

fn compare(text: &str, right: &[String]) -> Result<(), Report> {
    // Spaces at the end of a row can't be seen, so they don't count.
    let yours: Vec<&str> = text.lines().map(str::trim_end).collect();
    if yours == right {
        return Ok(());
    }
    let report = if yours.join("\n").replace(' ', "") == right.join("\n").replace(' ', "") {
        Report::new(Mistake::Format, "the shapes are right, but the spaces between them are not")
    } else {
        Report::new(Mistake::WrongValue, "the picture is not as the task asks")
    };
    Err(report
        .diff(&yours.join("\n"), &right.join("\n"))
        .ask("Take the first row that differs. Which level is it, and what should stand there?"))
}

/// Paints the picture on a grid: first the poles, and then the disks over them.
fn expected(towers: &[Vec<usize>; 3], n: usize) -> Vec<String> {
    let mut grid = vec![vec![' '; 6 * n + 5]; n];
    for (tower, pole) in towers.iter().zip([n, 3 * n + 2, 5 * n + 4]) {
        for row in &mut grid {
            row[pole] = '|';
        }
        for (row, size) in grid.iter_mut().rev().zip(tower) {
            row[pole - size..=pole + size].fill('=');
        }
    }
    grid.push(vec!['-'; 6 * n + 5]);
    grid.iter().map(|row| String::from_iter(row).trim_end().to_string()).collect()
}
