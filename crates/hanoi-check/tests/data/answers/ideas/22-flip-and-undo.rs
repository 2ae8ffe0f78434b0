// expect: fail at 12: the switch is flipped back after the second call as in backtracking, but the next steps must go on from the setting reached
//! Exercise 22: the Gray code. The task is in `README.md`.

fn walk(k: usize, lock: &mut Vec<u8>, seen: &mut Vec<String>) {
    if k == lock.len() {
        seen.push(lock.iter().map(|d| d.to_string()).collect());
        return;
    }
    walk(k + 1, lock, seen);
    lock[k] = 1 - lock[k];
    walk(k + 1, lock, seen);
    lock[k] = 1 - lock[k];
}

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let mut seen = Vec::new();
    walk(0, &mut vec![0; n as usize], &mut seen);
    seen
}
