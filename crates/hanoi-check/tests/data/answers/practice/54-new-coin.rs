// expect: fail at 8, 10: the base case returns 0, and the answer is never multiplied by 10
pub fn backwards(n: u64) -> u64 {
    flip(n, 0)
}

fn flip(number: u64, answer: u64) -> u64 {
    if number == 0 {
        0
    } else {
        let new_answer = answer + number % 10;
        flip(number / 10, new_answer)
    }
}
