// expect: pass
//! Exercise 21: backtracking. The task is in `README.md`.

/// Tries to pay exactly `amount` with some of the `coins`, each at most once.
///
/// If that can be done, it pushes those coins onto `chosen`, and returns `true`.
/// If not, it leaves `chosen` as it found it, and returns `false`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    const CHOICES: [fn(u32, &[u32], u32, &mut Vec<u32>) -> bool; 2] = [keep, spend];
    match coins {
        _ if amount == 0 => true,
        [] => false,
        [coin, rest @ ..] => CHOICES.iter().any(|choice| choice(*coin, rest, amount, chosen)),
    }
}

fn keep(_coin: u32, rest: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    pay(rest, amount, chosen)
}

fn spend(coin: u32, rest: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    let paid = coin <= amount && pay(rest, amount - coin, chosen);
    chosen.extend(paid.then_some(coin));
    paid
}
