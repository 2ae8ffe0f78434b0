use std::thread;
fn sum(numbers: &[u32]) -> u32 {
    if let [only] = numbers {
        return *only;
    }
    let (front, back) = numbers.split_at(numbers.len() / 2);
    thread::scope(|scope| {
        let other = scope
            .spawn(|| {
                println!("helper takes {front:?}");
                sum(front)
            })
            .join();
        other.unwrap() + sum(back)
    })
}
fn main() {
    println!("{}", sum(&[1, 2, 3, 4]));
}
