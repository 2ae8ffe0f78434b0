use std::cmp::Ordering::{Equal, Greater, Less};
fn search(list: &[i32], wanted: i32, lo: usize, hi: usize) -> Option<usize> {
    if lo >= hi {
        return None;
    }
    let middle = (lo + hi) / 2;
    match list[middle].cmp(&wanted) {
        Less => search(list, wanted, middle + 1, hi),
        Greater => search(list, wanted, lo, middle),
        Equal => Some(middle),
    }
}
fn main() {
    let list: Vec<i32> = (0..15).map(|n| 2 * n + 1).collect();
    println!("{:?}", search(&list, 21, 0, list.len()));
}
