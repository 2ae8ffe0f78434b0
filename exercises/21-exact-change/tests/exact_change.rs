//! Tries every amount with every list of up to three small coins, and then with seeded lists.

use ex21::pay;
use hanoi_check::tutor::{self, Exam};
use hanoi_check::{Mistake, Report};

hanoi_check::cap_memory!();

#[test]
fn amount_is_paid_exactly_or_nothing_is_taken() {
    tutor::examine(|exam| {
        for count in 0..=3 {
            for code in 0..3_u32.pow(count) {
                // In base 3, each digit of the code gives one coin.
                let coin = |place: u32| [3, 2, 5][(code / 3_u32.pow(place) % 3) as usize];
                let coins: Vec<u32> = (0..count).map(coin).collect();
                // A smaller call finds its caller's coins in `chosen`.
                check_every_amount(exam, &coins, &[&[], &[2, 50]])?;
            }
        }
        let mut random = tutor::seeded();
        // The lists stay short, since a right answer may try the coins in every order.
        for (count, lists) in [(4, 16), (5, 12), (6, 2)] {
            for largest in (3..=6).cycle().take(lists) {
                let coins: Vec<u32> = (0..count).map(|_| random.u32(1..=largest)).collect();
                check_every_amount(exam, &coins, &[&coins[..usize::from(random.u8(0..2))]])?;
            }
        }
        for count in 5..=7 {
            let coins: Vec<u32> = (0..count).map(|_| random.u32(1..=500)).collect();
            let some: u32 = coins.iter().filter(|_| random.bool()).sum();
            check(exam, &coins, some, &[])?;
            check(exam, &coins, some + 1, &[])?;
        }
        exam.require_recursion("pay")
    });
}

fn check_every_amount(exam: &mut Exam, coins: &[u32], befores: &[&[u32]]) -> Result<(), Report> {
    for before in befores {
        for amount in 0..=coins.iter().sum::<u32>() + 1 {
            check(exam, coins, amount, before)?;
        }
    }
    Ok(())
}

fn check(exam: &mut Exam, coins: &[u32], amount: u32, before: &[u32]) -> Result<(), Report> {
    let run = || {
        let mut chosen = before.to_vec();
        (pay(coins, amount, &mut chosen), chosen)
    };
    let outcome = exam.check(
        coins.len() as u32,
        format_args!("pay(&{coins:?}, {amount}, {before:?})"),
        run,
        |(paid, after)| judge(coins, amount, before, paid, &after),
    );
    exam.or_smaller_call(outcome, |exam, call| {
        let fewer: Vec<u32> = call.of("pay")?.argument(0)?;
        let (amount, before): (u32, Vec<u32>) = (call.argument(1)?, call.argument(2)?);
        (fewer.len() < coins.len()).then(|| check(exam, &fewer, amount, &before))
    })
}

/// Returns coins that make up `amount`, if any do. Each bit of a choice stands for one coin.
fn way_to_pay(coins: &[u32], amount: u32) -> Option<Vec<u32>> {
    let mut sums = vec![0];
    for coin in coins {
        for choice in 0..sums.len() {
            sums.push(sums[choice] + coin);
        }
    }
    let choice = sums.iter().position(|&sum| sum == amount)?;
    Some((0..coins.len()).filter(|bit| choice >> bit & 1 == 1).map(|bit| coins[bit]).collect())
}

/// Returns a way to pay that starts with as many of the `pushed` coins as it can.
fn nearest_way(coins: &[u32], amount: u32, pushed: &[u32]) -> Vec<u32> {
    let with_start = |start: &[u32]| {
        let rest = way_to_pay(&without(coins, start)?, amount.checked_sub(start.iter().sum())?)?;
        Some([start, &rest].concat())
    };
    (0..=pushed.len().min(coins.len()))
        .rev()
        .find_map(|count| with_start(&pushed[..count]))
        .unwrap_or_default()
}

/// Returns what is left of `all` without `some`, if it has them.
fn without(all: &[u32], some: &[u32]) -> Option<Vec<u32>> {
    let mut left = all.to_vec();
    for coin in some {
        left.remove(left.iter().position(|other| other == coin)?);
    }
    Some(left)
}

fn judge(
    coins: &[u32],
    amount: u32,
    before: &[u32],
    paid: bool,
    after: &[u32],
) -> Result<(), Report> {
    let pays = |pushed: Vec<u32>| {
        without(coins, &pushed).is_some() && pushed.iter().sum::<u32>() == amount
    };
    if paid && without(after, before).is_some_and(pays) {
        return Ok(());
    }
    let way = way_to_pay(coins, amount);
    let shown = &after[..after.len().min(9)];
    let problem = match (paid, &way) {
        (false, None) if after == before => return Ok(()),
        (false, None) => {
            format!("it returns false, but `chosen` goes from {before:?} to {shown:?}")
        }
        (false, Some(_)) => "it returns false, but this amount can be paid".to_string(),
        (true, None) => "it returns true, but these coins can't pay this amount".to_string(),
        (true, _) if after.is_empty() => "it returns true, but `chosen` is empty".to_string(),
        (true, _) if after == before => "it returns true, but `chosen` is as it was".to_string(),
        (true, _) => format!("it returns true, but `chosen` goes from {before:?} to {shown:?}"),
    };
    let report = Report::new(Mistake::WrongValue, problem)
        .ask("Which part of its promise does this call break?");
    Err(match way {
        _ if paid != way.is_some() => report.about_values(&paid, &!paid),
        None => report.about_values(&after, &before),
        Some(_) => {
            let pushed = without(after, before).unwrap_or_default();
            report.about_values(&after, &[before, &nearest_way(coins, amount, &pushed)].concat())
        }
    })
}
