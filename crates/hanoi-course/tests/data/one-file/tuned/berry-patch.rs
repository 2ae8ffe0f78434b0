//! # Harvest a berry patch
//!
//! Each square of a field holds a number of berries, and 0 stands for bare ground. A patch is a group of squares with berries
//! that you can walk across by steps north, south, east and west. Write `harvest`, which picks the whole patch around a given
//! square, leaving 0 in its squares, and returns the number of berries picked. Bare ground yields nothing.
//!
//! The field is a rectangle, and the starting square lies in it.
//!
//! Hint: Your harvest is what grows here plus what you can harvest from the four squares next to you.
//!
//! Hint: Empty a square before you walk on, so that you find it bare when you come back.

/// Sets the patch around `row`, `col` to 0 and returns how many berries it held.
pub fn harvest(field: &mut Vec<Vec<u32>>, row: usize, col: usize) -> u32 {
    let mut basket = field[row][col];
    if basket == 0 {
        return 0;
    }
    field[row][col] = 0;
    if col + 1 < field[row].len() {
        basket += harvest(field, row, col + 1);
    }
    if row + 1 < field.len() {
        basket += harvest(field, row + 1, col);
    }
    if col > 0 {
        basket += harvest(field, row, col - 1);
    }
    if row > 0 {
        basket += harvest(field, row - 1, col);
    }
    basket
}

fn main() {
    let plans = [
        "0",
        "3",
        "12",
        "2/1",
        "102",
        "10/02",
        "12/34",
        "121312",
        "1/2/0/3",
        "120/031",
        "102/311",
        "010/234/010",
        "123/001/212",
        "111/202/131",
        "1203/0102/3101",
    ];
    for plan in plans {
        let field: Vec<Vec<u32>> = plan
            .split('/')
            .map(|line| line.chars().map(|c| c.to_digit(10).unwrap()).collect())
            .collect();
        for row in 0..field.len() {
            for col in 0..field[0].len() {
                harvest(&mut field.clone(), row, col);
            }
        }
    }
}
