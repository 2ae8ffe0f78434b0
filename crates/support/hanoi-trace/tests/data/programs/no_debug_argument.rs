fn apply<T>(times: u32, value: T, step: &dyn Fn(T) -> T) -> T {
    if times == 0 {
        value
    } else {
        apply(times - 1, step(value), step)
    }
}
fn main() {
    let start: Box<dyn Fn(i32) -> i32> = Box::new(|x| x);
    let wrapped = apply(3, start, &|inner| Box::new(move |x| 2 * inner(x)));
    let mut best = None;
    for x in 0..3 {
        best = best.max(Some(wrapped(x)));
    }
    println!("{best:?}");
}
