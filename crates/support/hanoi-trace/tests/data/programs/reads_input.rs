use std::io;
fn collatz(n: u64) -> u32 {
    let next;
    if n == 1 {
        return 0;
    } else if n % 2 == 0 {
        next = n / 2;
    } else {
        next = 3 * n + 1;
    }
    1 + collatz(next)
}
fn main() {
    println!("Which number?");
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("a line");
    let n = line.trim().parse().expect("a number");
    println!("{} steps", collatz(n));
}
