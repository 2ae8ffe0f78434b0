// expect: fail at 18, 22, 25: each call flips its own copy of the switches, so the flips of the first call are forgotten
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let switches = vec![0; n as usize];
    let mut seen = vec![show(&switches)];
    flips(n as usize, switches, &mut seen);
    seen
}

fn show(switches: &[u8]) -> String {
    switches.iter().rev().map(|s| s.to_string()).collect()
}

fn flips(k: usize, mut switches: Vec<u8>, seen: &mut Vec<String>) {
    if k == 0 {
        return;
    }
    flips(k - 1, switches.clone(), seen);
    switches[k - 1] = 1 - switches[k - 1];
    seen.push(show(&switches));
    flips(k - 1, switches.clone(), seen);
}
