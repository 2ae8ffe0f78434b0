/// Moves the last number to its place, with all smaller ones before it. Returns that place.
fn partition(part: &mut [i32]) -> usize {
    let last = part.len() - 1;
    let mut i = 0;
    for j in 0..last {
        if part[j] < part[last] {
            part.swap(i, j);
            i += 1;
        }
    }
    part.swap(i, last);
    i
}

fn sort(part: &mut [i32]) {
    if part.len() > 1 {
        let place = partition(part);
        sort(&mut part[..place]);
        sort(&mut part[place + 1..]);
    }
}

fn main() {
    let mut numbers = [6, 1, 9, 3, 8, 2, 7, 4];
    sort(&mut numbers);
    println!("{numbers:?}");
}
