// expect: fail at 3: the helper is started with its arguments swapped
pub fn backwards(n: u64) -> u64 {
    return helper(0, n);
}

fn helper(todo: u64, so_far: u64) -> u64 {
    if todo == 0 {
        return so_far;
    } else {
        let digit = todo % 10;
        return helper(todo / 10, so_far * 10 + digit);
    }
}
