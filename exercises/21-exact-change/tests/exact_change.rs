//! Tries every amount with up to five coins, against a list of all the ways to choose among them.

use ex21::pay;
use hanoi_check::{Mistake, Report, tutor};

hanoi_check::cap_memory!();

const COINS: [u32; 5] = [4, 9, 5, 4, 3];

#[test]
fn amount_is_paid_exactly_or_nothing_is_taken() {
    tutor::examine(|exam| {
        for count in 0..=COINS.len() {
            let coins = &COINS[COINS.len() - count..];
            for amount in 0..=coins.iter().sum::<u32>() + 1 {
                // A smaller call finds its caller's coins in `chosen`.
                for before in [&[][..], &[50]] {
                    let mut chosen = before.to_vec();
                    let run = || (pay(coins, amount, &mut chosen), chosen);
                    let judge = |(paid, after): (bool, Vec<u32>)| {
                        judge(&ways(coins, amount), paid, before, &after)
                    };
                    exam.check(
                        count as u32,
                        format!("pay(&{coins:?}, {amount}, {before:?})"),
                        run,
                        judge,
                    )?;
                }
            }
        }
        exam.require_recursion("pay")
    });
}

/// Returns every way to pay, each with its smallest coin first.
fn ways(coins: &[u32], amount: u32) -> Vec<Vec<u32>> {
    let mut ways: Vec<Vec<u32>> = vec![Vec::new()];
    for &coin in coins {
        for mut way in ways.clone() {
            way.push(coin);
            way.sort();
            ways.push(way);
        }
    }
    ways.retain(|way| way.iter().sum::<u32>() == amount);
    ways
}

fn judge(ways: &[Vec<u32>], paid: bool, before: &[u32], after: &[u32]) -> Result<(), Report> {
    let mut taken = after.to_vec();
    taken.sort();
    let is_a_way =
        taken.strip_suffix(before).is_some_and(|way| ways.iter().any(|known| known == way));
    let after = &after[..after.len().min(9)];
    let problem = match (paid, ways.is_empty()) {
        (true, false) if is_a_way => return Ok(()),
        (false, true) if after == before => return Ok(()),
        (false, false) => "it returns false, but this amount can be paid".to_string(),
        (true, true) => "it returns true, but these coins can't pay this amount".to_string(),
        (true, false) => {
            format!("`chosen` goes from {before:?} to {after:?}, which does not pay this amount")
        }
        (false, true) => {
            format!("it returns false, but `chosen` goes from {before:?} to {after:?}")
        }
    };
    Err(Report::new(Mistake::WrongValue, problem)
        .ask("Which part of its promise does this call break?"))
}
