fn sink(heap: &mut Vec<i32>, at: usize, end: usize) {
    let mut largest = at;
    for child in [2 * at + 1, 2 * at + 2] {
        if child < end && heap[child] > heap[largest] {
            largest = child;
        }
    }
    if largest != at {
        heap.swap(at, largest);
        sink(heap, largest, end);
    }
}
fn main() {
    let mut heap = vec![2, 9, 4, 7, 1];
    for at in (0..2).rev() {
        sink(&mut heap, at, 5);
    }
    for end in (1..5).rev() {
        heap.swap(0, end);
        sink(&mut heap, 0, end);
    }
    println!("{heap:?}");
}
