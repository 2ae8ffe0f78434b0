// expect: fail at 6, 11: starts the helper with swapped arguments, and never shifts the accumulator
fn go(todo: u64, acc: u64) -> u64 {
    if todo == 0 {
        return acc;
    }
    let new_acc = acc + todo % 10;
    go(todo / 10, new_acc)
}

pub fn backwards(n: u64) -> u64 {
    go(0, n)
}
