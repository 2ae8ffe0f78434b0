// expect: fail at 7, 8: stops with one digit left and never moves it over
pub fn backwards(n: u64) -> u64 {
    move_digits(n, 0)
}

fn move_digits(left: u64, done: u64) -> u64 {
    if left < 10 {
        return done;
    }
    move_digits(left / 10, done * 10 + left % 10)
}
