//! # Paint a room
//!
//! A plan has `#` for a wall and `.` for bare floor. `paint` turns the floor at `row` and `col` into
//! `*`, and with it all the floor that can be reached by steps up, down, left or right.
//! The edge of the plan is always a wall.
//!
//! Hint: On which squares is there nothing to do?
//!
//! Hint: Two neighbours call each other. What has changed by the time a call comes back?

/// Paints the room in which `row`, `col` lies, and returns how many squares it has painted.
pub fn paint(plan: &mut [Vec<char>], row: usize, col: usize) -> usize {
    if plan[row][col] != '.' {
        return 0;
    }
    plan[row][col] = '*';
    let mut count = 1;
    for (row, col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        count += paint(plan, row, col);
    }
    count
}

fn main() {
    for rows in ["### #.# ###", "#### #..# ####", "##### #..## #.#.# #..## #####"] {
        let plan: Vec<Vec<char>> = rows.split(' ').map(|row| row.chars().collect()).collect();
        for row in 0..plan.len() {
            for col in 0..plan[row].len() {
                paint(&mut plan.clone(), row, col);
            }
        }
    }
}
