use std::collections::HashMap;
fn fib(n: u64, memo: &mut HashMap<u64, u64>) -> u64 {
    if n < 2 {
        return n;
    }
    if let Some(&known) = memo.get(&n) {
        return known;
    }
    let value = fib(n - 1, memo) + fib(n - 2, memo);
    memo.insert(n, value);
    value
}
fn main() {
    let mut memo = HashMap::new();
    let answer = fib(6, &mut memo);
    println!("{answer} with {} known", memo.len());
}
