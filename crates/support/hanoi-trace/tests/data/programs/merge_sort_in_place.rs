fn sort<T: Ord + Copy>(items: &mut [T]) {
    if items.len() < 2 {
        return;
    }
    let middle = items.len() / 2;
    let (left, right) = items.split_at_mut(middle);
    sort(left);
    sort(right);
    let mut merged = Vec::new();
    let (mut i, mut j) = (0, middle);
    while merged.len() < items.len() {
        if j == items.len() || (i < middle && items[i] <= items[j]) {
            merged.push(items[i]);
            i += 1;
        } else {
            merged.push(items[j]);
            j += 1;
        }
    }
    items.copy_from_slice(&merged);
}
fn main() {
    let mut numbers = vec![38, 27, 43, 3, 9];
    sort(&mut numbers);
    println!("{numbers:?}");
}
