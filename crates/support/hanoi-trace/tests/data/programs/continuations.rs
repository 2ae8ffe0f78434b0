fn sum(n: u32, then: Box<dyn FnOnce(u32) -> u32>) -> u32 {
    if n == 0 {
        return then(0);
    }
    let label = format!("adding {n}");
    sum(
        n - 1,
        Box::new(move |total| {
            println!("{label}");
            then(total + n)
        }),
    )
}
fn main() {
    println!("{}", sum(3, Box::new(|total| total)));
}
