fn find(sorted: &[u32], wanted: u32, low: usize, high: usize) -> Option<usize> {
    if low == high {
        return None;
    }
    let middle = low + (high - low) / 2;
    if sorted[middle] < wanted {
        find(sorted, wanted, middle + 1, high)
    } else if sorted[middle] > wanted {
        find(sorted, wanted, low, middle)
    } else {
        Some(middle)
    }
}
fn main() {
    let squares: Vec<u32> = (0..60).map(|n| n * n).collect();
    println!("{:?}", find(&squares, 1369, 0, squares.len()));
}
