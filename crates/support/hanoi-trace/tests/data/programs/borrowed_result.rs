fn smallest(numbers: &mut [i32]) -> &mut i32 {
    let (first, rest) = numbers.split_first_mut().unwrap();
    if rest.is_empty() {
        return first;
    }
    let other = smallest(rest);
    if *other < *first {
        other
    } else {
        first
    }
}
fn main() {
    let mut numbers = vec![4, 1, 3];
    let first = &numbers[0];
    println!("{first}");
    *smallest(&mut numbers) = 0;
    let lent = &mut numbers;
    lent.push(8);
    lent.push(9);
    println!("{numbers:?}");
}
