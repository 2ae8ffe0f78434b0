// expect: pass
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let zeros = "0".repeat(n as usize);
    let mut lock = Lock { switches: zeros.clone().into_bytes(), seen: vec![zeros] };
    lock.run(0);
    lock.seen
}

struct Lock {
    switches: Vec<u8>,
    seen: Vec<String>,
}

impl Lock {
    fn run(&mut self, at: usize) {
        if at < self.switches.len() {
            self.run(at + 1);
            self.switches[at] ^= 1;
            self.seen.push(String::from_utf8_lossy(&self.switches).into_owned());
            self.run(at + 1);
        }
    }
}
