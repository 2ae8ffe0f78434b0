struct Again<'a>(&'a dyn Fn(&Again, u32) -> u32);
fn main() {
    let one = 1;
    let factorial = |again: &Again, n: u32| if n == 0 { one } else { n * (again.0)(again, n - 1) };
    println!("{}", factorial(&Again(&factorial), 4));
}
