use std::collections::BTreeMap;

/// Like the plain `fib`, but `memo` keeps each answer that has been worked out.
fn fib(n: u32, memo: &mut BTreeMap<u32, u32>) -> u32 {
    if n < 2 {
        return n;
    }
    if memo.contains_key(&n) {
        return memo[&n];
    }
    let answer = fib(n - 1, memo) + fib(n - 2, memo);
    memo.insert(n, answer);
    answer
}

fn main() {
    let mut memo = BTreeMap::new();
    let answer = fib(6, &mut memo);
    println!("It is {answer}.");
}
