// expect: pass
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    Counter { known: [None; 65] }.count(n as usize)
}

struct Counter {
    known: [Option<u64>; 65],
}

impl Counter {
    fn count(&mut self, disks: usize) -> u64 {
        if disks == 0 {
            return 0;
        }
        if let Some(moves) = self.known[disks] {
            return moves;
        }
        let moves = self.count(disks - 1) + 1 + self.count(disks - 1);
        self.known[disks] = Some(moves);
        moves
    }
}
