/// Returns number `n` of 0, 1, 1, 2, 3, 5, 8, in which each is the sum of the two before it.
fn fib(n: u32) -> u32 {
    if n < 2 {
        return n;
    }
    fib(n - 1) + fib(n - 2)
}

fn main() {
    let answer = fib(6);
    println!("It is {answer}.");
}
