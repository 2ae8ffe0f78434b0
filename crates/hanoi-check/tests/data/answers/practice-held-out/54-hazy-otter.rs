// expect: fail at 7: the base case takes 10 for a single digit
pub fn backwards(n: u64) -> u64 {
    return reverse_helper(n, 0);
}

fn reverse_helper(num: u64, rev: u64) -> u64 {
    if num <= 10 {
        return rev * 10 + num;
    }
    let digit = num % 10;
    return reverse_helper(num / 10, rev * 10 + digit);
}
