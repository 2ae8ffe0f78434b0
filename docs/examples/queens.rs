/// Adds a queen to each row that is left, so that none attacks another. `queens` has the column
/// for each row so far. If it can't be done, `queens` is left as it was.
fn place(size: usize, queens: &mut Vec<usize>) -> bool {
    if queens.len() == size {
        return true;
    }
    for column in free_columns(size, queens) {
        queens.push(column);
        if place(size, queens) {
            return true;
        }
        queens.pop();
    }
    false
}

/// Returns the columns of the next row that no queen attacks.
fn free_columns(size: usize, queens: &[usize]) -> Vec<usize> {
    let mut free: Vec<usize> = (0..size).collect();
    for (row, &queen) in queens.iter().enumerate() {
        let rows_apart = queens.len() - row;
        free.retain(|&column| column != queen && column.abs_diff(queen) != rows_apart);
    }
    free
}

fn main() {
    let mut queens = Vec::new();
    if place(4, &mut queens) {
        println!("The queens stand in the columns {queens:?}.");
    }
}
