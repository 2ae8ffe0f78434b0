// expect: pass
pub fn backwards(n: u64) -> u64 {
    let mut answer = 0;
    move_digits(n, &mut answer);
    answer
}

fn move_digits(source: u64, target: &mut u64) {
    if source > 0 {
        *target = *target * 10 + source % 10;
        move_digits(source / 10, target);
    }
}
