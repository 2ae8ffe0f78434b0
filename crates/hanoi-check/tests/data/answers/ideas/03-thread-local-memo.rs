// expect: pass
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    if let Some(known) = KNOWN.with_borrow(|table| table[n as usize]) {
        return known;
    }
    let moves = if n == 0 { 0 } else { count_moves(n - 1) + 1 + count_moves(n - 1) };
    KNOWN.with_borrow_mut(|table| table[n as usize] = Some(moves));
    moves
}

thread_local! {
    static KNOWN: std::cell::RefCell<[Option<u64>; 65]> = const { std::cell::RefCell::new([None; 65]) };
}
