fn quicksort<T: PartialOrd>(items: &mut [T]) {
    if items.len() < 2 {
        return;
    }
    let last = items.len() - 1;
    let mut edge = 0;
    for index in 0..last {
        if items[index] < items[last] {
            items.swap(index, edge);
            edge += 1;
        }
    }
    items.swap(edge, last);
    let (low, high) = items.split_at_mut(edge);
    quicksort(low);
    quicksort(&mut high[1..]);
}
fn main() {
    let mut numbers = [2.5, -1.0, 9.0, 0.5, 3.0];
    quicksort(&mut numbers);
    println!("{numbers:?}");
}
