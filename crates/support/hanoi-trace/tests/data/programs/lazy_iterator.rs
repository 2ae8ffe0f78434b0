fn digits(n: u32) -> Box<dyn Iterator<Item = u32>> {
    if n < 10 {
        Box::new(std::iter::once(n))
    } else {
        Box::new(digits(n / 10).chain([n % 10]))
    }
}
fn scaled(by: u32, all: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    all.map(move |digit| {
        print!("<{digit}>");
        digit * by
    })
}
fn main() {
    let total: u32 = scaled(2, digits(1883)).sum();
    println!("{total}");
}
