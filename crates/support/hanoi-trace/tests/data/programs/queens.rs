fn place(size: usize, columns: &mut Vec<usize>) -> bool {
    let row = columns.len();
    if row == size {
        return true;
    }
    for column in 0..size {
        if columns.iter().enumerate().any(|(r, &c)| c == column || c.abs_diff(column) == row - r) {
            continue;
        }
        columns.push(column);
        if place(size, columns) {
            return true;
        }
        columns.pop();
    }
    false
}
fn main() {
    let mut columns = vec![];
    let found = place(4, &mut columns);
    println!("{found} {columns:?}");
}
