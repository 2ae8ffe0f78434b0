/// Returns how many squares the longest run downhill from `row` and `col` has.
fn run(hill: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let here = hill[row][col];
    let mut best = 0;
    if row > 0 && hill[row - 1][col] < here {
        best = best.max(run(hill, row - 1, col));
    }
    if row + 1 < hill.len() && hill[row + 1][col] < here {
        best = best.max(run(hill, row + 1, col));
    }
    if col > 0 && hill[row][col - 1] < here {
        best = best.max(run(hill, row, col - 1));
    }
    if col + 1 < hill[row].len() && hill[row][col + 1] < here {
        best = best.max(run(hill, row, col + 1));
    }
    best + 1
}

fn main() {
    let hill = vec![vec![9, 4, 3], vec![8, 5, 7]];
    let squares = run(&hill, 0, 0);
    println!("The longest run has {squares} squares.");
}
